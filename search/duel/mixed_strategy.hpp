// Internal: from scores to the payoffs of a matrix game, and from its solution to an action.
#pragma once

#include "eval/matrix_game.hpp"
#include "eval/win_rate.hpp"
#include "movegen/support/random.hpp"
#include "search/report.hpp"

namespace riposte {

/// Expected points less a half, which unlike scores may be averaged. A trace of the score is added,
/// so that a won or lost game is still played with care.
double payoff_for_score(Score score, const WinRate& win_rate);
/// The inverse, but never a forced result.
Score score_for_payoff(double payoff, const WinRate& win_rate);

Odds to_mixed_strategy(const std::vector<Action>& actions,
                       const MatrixGame::Strategy& probabilities);
/// With an entry for each of `actions`, in their order.
Odds with_all_actions(const std::vector<Action>& actions, const Odds& strategy);

Action most_likely(const Odds& strategy);
Action sample_action(const Odds& strategy, Random& random);

}  // namespace riposte
