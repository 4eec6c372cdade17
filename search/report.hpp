// Internal: the results that a search reports.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/limits.hpp"

namespace riposte {

enum class Bound : std::uint8_t { none, upper, lower, exact };

/// A score as it is reported, for the side to move.
struct Assessment {
    /// Beyond +-30000 when `mate_in` is set.
    int centipawns = 0;
    /// Counts the winner's normal turns. It is negative if the side to move loses.
    std::optional<int> mate_in;
    /// Win, draw and loss probabilities, in permille.
    int wins = 0;
    int draws = 1000;
    int losses = 0;
    /// Drawn by the rules or by a tablebase, and not merely equal.
    bool is_known_draw = false;
};

/// A principal variation, as in a UCI `info` line.
struct PvLine {
    /// The MultiPV number, from 1.
    int rank = 1;
    int depth = 0;
    int selective_depth = 0;
    Assessment assessment;
    Bound bound = Bound::exact;
    std::vector<Action> actions;

    std::uint64_t nodes = 0;
    Milliseconds elapsed{0};
    /// In permille.
    int hash_full = 0;
    std::uint64_t tablebase_hits = 0;
};

struct ActionProbability {
    Action action;
    double probability;
};

/// The probabilities from which a bid or a set-up choice is sampled.
using MixedStrategy = std::vector<ActionProbability>;

/// UCI's `currmove` and `currmovenumber`.
struct CurrentMove {
    Action action;
    int number;
    int depth;
};

/// A complete answer to `Limits::mate`.
struct MateVerdict {
    int turns;
    /// The key moves: all that win within `turns`, the fastest first.
    std::vector<Action> keys = {};
};

struct Decision {
    /// Empty if there is no legal action.
    Action action{};
    /// Set only if it is known and is the opponent's whole turn.
    Action ponder_move{};
    Assessment assessment = {};
    std::uint64_t nodes = 0;
    /// Set if there is provably no mate, or if MultiPV was asked for and all key moves are known.
    std::optional<MateVerdict> mate_verdict = {};
};

}  // namespace riposte
