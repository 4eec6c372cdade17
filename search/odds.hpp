// Internal: from scores to the payoffs of a matrix game, and from its solution to an action.
#pragma once

#include "eval/score.hpp"
#include "movegen/support/random.hpp"
#include "search/matrix_game.hpp"
#include "search/report.hpp"

namespace riposte {

/// Expected points less a half, which unlike scores may be averaged. A trace of the score is added,
/// so that a won or lost game is still played with care.
double worth_of(Score score);
/// The inverse.
Score score_worth(double worth);

/// The row player's strategy over `actions`. A share `variety` of it is spread over all rows, more
/// on those that lose less against the opponent's best play.
Odds odds_of(const std::vector<Action>& actions, const MatrixGame& game,
             const MatrixGame::Solution& solution, double variety);

/// With an entry for each of `actions`, in their order.
Odds over_all(const std::vector<Action>& actions, const Odds& odds);

Action likeliest(const Odds& odds);
Action draw_from(const Odds& odds, Random& random);

}  // namespace riposte
