// Internal: what one thread keeps from search to search.
#pragma once

#include "search/history.hpp"

namespace riposte {

/// An action and its place in the order, in one integer that compares by the latter.
using RankedAction = std::int64_t;

struct ThreadMemory {
    History history;
    /// For each ply. The odd length keeps their starts out of one cache set.
    std::array<std::array<RankedAction, max_actions + 72>, max_ply> action_lists;
};

}  // namespace riposte
