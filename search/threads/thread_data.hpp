// Internal: what one thread keeps from search to search.
#pragma once

#include "search/ordering/history.hpp"
#include "search/ordering/scored_move_list.hpp"

namespace riposte {

/// What a node picks its actions from.
struct MoveLists {
    ScoredMoveList scored;
    /// The captures that were put aside.
    ActionBuffer bad_noisy;
};

struct ThreadData {
    History history;
    /// For each ply.
    std::array<MoveLists, max_ply> move_lists;
};

}  // namespace riposte
