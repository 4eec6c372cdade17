// Internal: from scores to the payoffs of a matrix game, and from its solution to an action.
#pragma once

#include "eval/matrix_game.hpp"
#include "eval/win_rate.hpp"
#include "movegen/support/random.hpp"
#include "search/report.hpp"

namespace riposte {

/// Expected points less a half, which unlike scores may be averaged. A trace of the score is added,
/// so that a won or lost game is still played with care.
double worth_of(Score score, const WinRate& win_rate);
/// The inverse, but never a forced result.
Score score_worth(double worth, const WinRate& win_rate);

Odds odds_of(const std::vector<Action>& actions, const MatrixGame::Strategy& strategy);
/// With an entry for each of `actions`, in their order.
Odds over_all(const std::vector<Action>& actions, const Odds& odds);

Action likeliest(const Odds& odds);
Action draw_from(const Odds& odds, Random& random);

}  // namespace riposte
