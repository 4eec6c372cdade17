// Internal: converts scores to the payoffs of a matrix game, and samples from mixed strategies.
#pragma once

#include "eval/matrix_game.hpp"
#include "eval/win_rate.hpp"
#include "movegen/support/random.hpp"
#include "search/report.hpp"

namespace riposte {

/// Expected points minus 0.5. Unlike scores, these can be averaged. A tiny multiple of the score is
/// added, so that choices still differ in a won or lost game.
double payoff_for_score(Score score, const WinRate& win_rate);
/// The inverse of `payoff_for_score`. It never returns a mate score.
Score score_for_payoff(double payoff, const WinRate& win_rate);

MixedStrategy to_mixed_strategy(const std::vector<Action>& actions,
                                const MatrixGame::Strategy& probabilities);
/// Returns an entry for each of `actions`, in order. Those missing from `strategy` get 0.
MixedStrategy with_all_actions(const std::vector<Action>& actions, const MixedStrategy& strategy);

/// Scales the weights so that they add up to 1.
void normalise(MixedStrategy& strategy);

Action most_likely(const MixedStrategy& strategy);
Action sample_action(const MixedStrategy& strategy, Random& random);

}  // namespace riposte
