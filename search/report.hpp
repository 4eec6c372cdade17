// Internal: what a search tells its caller.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/limits.hpp"

namespace riposte {

enum class Bound : std::uint8_t { none, upper, lower, exact };

/// How the position stands for the player to act.
struct Assessment {
    /// Beyond +-30000 when `mate_in` is set.
    int centipawns = 0;
    /// The winner's normal turns to a forced result; negative if the actor loses.
    std::optional<int> mate_in;
    /// In thousandths.
    int wins = 0;
    int draws = 1000;
    int losses = 0;
    /// By the rules or a table, and not merely level.
    bool is_known_draw = false;
};

/// One of the best lines, reported at each depth.
struct Line {
    /// 1 for the best.
    int rank = 1;
    int depth = 0;
    int selective_depth = 0;
    Assessment assessment;
    Bound bound = Bound::exact;
    std::vector<Action> actions;

    std::uint64_t nodes = 0;
    Milliseconds elapsed{0};
    /// In thousandths.
    int hash_full = 0;
    std::uint64_t table_hits = 0;
};

struct Chance {
    Action action;
    double probability;
};

/// The mixed strategy that a decision is drawn from.
using Odds = std::vector<Chance>;

/// The action at the root that is being searched, counted from 1.
struct Focus {
    Action action;
    int number;
    int depth;
};

/// A complete answer to `Limits::mate`.
struct MateVerdict {
    int turns;
    /// Every action that wins within them, the fastest first.
    std::vector<Action> keys = {};
};

struct Decision {
    /// No action if there is no legal one.
    Action action{};
    /// The opponent's likely reply, if known and if it is the opponent's whole turn.
    Action expected_reply{};
    Assessment assessment = {};
    std::uint64_t nodes = 0;
    /// If there is no key, or if several lines were asked for and every key is known.
    std::optional<MateVerdict> mate_verdict = {};
};

}  // namespace riposte
