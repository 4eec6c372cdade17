// Internal: what a search is asked for.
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
    /// May be zero or less: the answer then comes at once.
    Milliseconds remaining{0};
    Milliseconds increment{0};
};

/// The search ends at the first limit that it meets. With none it runs until it is stopped.
struct Limits {
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    /// No new iteration starts after this many nodes.
    std::optional<std::uint64_t> enough_nodes;
    /// Find a win in this many normal turns, or prove that there is none.
    std::optional<int> mate;
    std::optional<Milliseconds> move_time;
    /// By colour; only the actor's counts.
    std::array<std::optional<PlayerClock>, 2> clocks;
    /// Moves until the next time control; zero or less for sudden death.
    int moves_to_go = 0;
    /// Hold the decision back until `stop`.
    bool infinite = false;
    /// Hold the decision back until `stop` or `ponder_hit`, which starts the clock.
    bool ponder = false;
    /// Choose among these legal actions only; among all if empty.
    std::vector<Action> candidates;
};

inline constexpr int max_depth = max_ply - 8;

inline int last_depth_for(const Limits& limits) {
    return std::clamp(limits.depth.value_or(max_depth), 1, max_depth);
}

}  // namespace riposte
