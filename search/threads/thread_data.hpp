// Internal: the data that one search thread keeps between searches.
#pragma once

#include "movegen/support/huge_pages.hpp"
#include "search/ordering/history.hpp"
#include "search/ordering/scored_move_list.hpp"

namespace riposte {

/// The storage of one MovePicker, which is too large for the call stack.
struct MoveLists {
    ScoredMoveList scored;
    /// The noisy moves that failed their SEE test.
    ActionBuffer bad_noisy;
};

struct ThreadData {
    static void* operator new(std::size_t bytes) { return allocate_table(bytes); }
    static void operator delete(void* memory) { free_table(memory, sizeof(ThreadData)); }

    History history;
    /// Indexed by ply.
    std::array<MoveLists, max_ply> move_lists;
};

}  // namespace riposte
