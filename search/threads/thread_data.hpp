// Internal: what one thread keeps from search to search.
#pragma once

#include "search/ordering/history.hpp"
#include "search/ordering/scored_move_list.hpp"

namespace riposte {

/// What a node picks its actions from.
struct ActionLists {
    RankedActions stage;
    /// The captures that were put aside.
    ActionBuffer losing;
};

struct ThreadMemory {
    History history;
    /// For each ply.
    std::array<ActionLists, max_ply> action_lists;
};

}  // namespace riposte
