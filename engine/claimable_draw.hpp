// Internal: the choice among moves that draw at once by repetition or by the fifty-move rule.
//
// The search scores all such moves 0, even one that hangs the queen. But the game goes on if nobody
// claims the draw, so a short search that ignores the game's history ranks them first.
#pragma once

#include <functional>
#include <vector>

#include "search/task.hpp"

namespace riposte {

struct ClaimableDraw {
    /// The candidates after which a draw can be claimed. There is at least one.
    std::vector<Action> drawing_actions;
    /// A draw could have been claimed already, and was not.
    bool was_unclaimed = false;
    /// Searches the root under the full rules.
    std::function<Decision(const SearchTask&)> search;
    /// Searches the root as if the game had started there.
    std::function<Decision(const SearchTask&)> search_without_history;
};

/// The scores that it reports are those of `draw.search`.
Decision search_with_claimable_draw(const ClaimableDraw& draw, SearchTask task);

}  // namespace riposte
