// Internal: an exact score for every one of several root moves, at each depth.
#pragma once

#include <functional>
#include <vector>

#include "search/task.hpp"

namespace riposte::rated {

/// Searches one fixed position.
using Search = std::function<Decision(const SearchTask&)>;

/// One line for each move, in the order of `Limits::candidates`.
using MoveScores = std::vector<PvLine>;

/// Returns the scores at depth 1, 2 and so on, up to the last depth that the task's limits let
/// every candidate reach. There is at least one.
std::vector<MoveScores> score_each_move(const Search& search, SearchTask task);

inline Score line_score(const PvLine& line) { return line.assessment.centipawns; }
const PvLine& best_of(const MoveScores& scores);

}  // namespace riposte::rated
