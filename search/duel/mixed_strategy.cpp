#include "search/duel/mixed_strategy.hpp"

namespace riposte {

double payoff_for_score(Score score, const WinRate& win_rate) {
    return win_rate.expected_points(score) - 0.5 + score * 1e-7;
}

Score score_for_payoff(double payoff, const WinRate& win_rate) {
    Score low = -max_evaluation;
    Score high = max_evaluation;
    while (low < high) {
        const Score middle = low + (high - low) / 2;
        if (payoff_for_score(middle, win_rate) + 1e-8 < payoff) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

MixedStrategy to_mixed_strategy(const std::vector<Action>& actions,
                                const MatrixGame::Strategy& probabilities) {
    MixedStrategy strategy;
    for (const Action action : actions)
        strategy.push_back({action, probabilities[strategy.size()]});
    return strategy;
}

MixedStrategy with_all_actions(const std::vector<Action>& actions, const MixedStrategy& strategy) {
    MixedStrategy all;
    for (const Action action : actions) {
        const auto found = std::find_if(
            strategy.begin(), strategy.end(),
            [action](const ActionProbability& entry) { return entry.action == action; });
        all.push_back({action, found == strategy.end() ? 0 : found->probability});
    }
    return all;
}

void normalise(MixedStrategy& strategy) {
    double total = 0;
    for (const ActionProbability& entry : strategy) total += entry.probability;
    for (ActionProbability& entry : strategy) entry.probability /= total;
}

Action most_likely(const MixedStrategy& strategy) {
    const auto is_rarer = [](const ActionProbability& a, const ActionProbability& b) {
        return a.probability < b.probability;
    };
    return std::max_element(strategy.begin(), strategy.end(), is_rarer)->action;
}

Action sample_action(const MixedStrategy& strategy, Random& random) {
    double remaining = random.unit();
    for (const ActionProbability& entry : strategy) {
        remaining -= entry.probability;
        if (remaining < 0) return entry.action;
    }
    return most_likely(strategy);
}

}  // namespace riposte
