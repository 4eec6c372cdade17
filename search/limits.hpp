// Internal: the limits of a search, as in UCI's `go`.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "eval/score.hpp"
#include "movegen/game/action.hpp"

namespace riposte {

using Milliseconds = std::chrono::milliseconds;

struct PlayerClock {
    /// If it is zero or less, the search answers at once.
    Milliseconds remaining{0};
    Milliseconds increment{0};
};

/// The search ends at the first limit that it meets. With none it runs until it is stopped.
struct Limits {
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    /// No new iteration starts after this many nodes.
    std::optional<std::uint64_t> soft_node_limit;
    /// Find a win in this many normal turns, or prove that there is none.
    std::optional<int> mate;
    std::optional<Milliseconds> move_time;
    /// Indexed by colour. Only the clock of the side to move counts.
    std::array<std::optional<PlayerClock>, 2> clocks;
    /// Moves until the next time control; zero or less for sudden death.
    int moves_to_go = 0;
    /// Do not report the result before `stop`.
    bool infinite = false;
    /// Do not report the result before `stop` or `ponder_hit`, which starts the clock.
    bool ponder = false;
    /// UCI's `searchmoves`. Empty means all legal actions.
    std::vector<Action> candidates;
};

inline constexpr int max_depth = max_ply - 8;

inline int last_depth_for(const Limits& limits) {
    return std::clamp(limits.depth.value_or(max_depth), 1, max_depth);
}

}  // namespace riposte
