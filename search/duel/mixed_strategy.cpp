#include "search/duel/mixed_strategy.hpp"

namespace riposte {

double worth_of(Score score, const WinRate& win_rate) {
    return win_rate.expected_points(score) - 0.5 + score * 1e-7;
}

Score score_worth(double worth, const WinRate& win_rate) {
    Score low = -max_evaluation;
    Score high = max_evaluation;
    while (low < high) {
        const Score middle = low + (high - low) / 2;
        if (worth_of(middle, win_rate) + 1e-8 < worth) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Odds odds_of(const std::vector<Action>& actions, const MatrixGame::Strategy& strategy) {
    Odds odds;
    for (const Action action : actions) odds.push_back({action, strategy[odds.size()]});
    return odds;
}

Odds over_all(const std::vector<Action>& actions, const Odds& odds) {
    Odds all;
    for (const Action action : actions) {
        const auto found = std::find_if(odds.begin(), odds.end(), [action](const Chance& chance) {
            return chance.action == action;
        });
        all.push_back({action, found == odds.end() ? 0 : found->probability});
    }
    return all;
}

Action likeliest(const Odds& odds) {
    const auto is_rarer = [](const Chance& a, const Chance& b) {
        return a.probability < b.probability;
    };
    return std::max_element(odds.begin(), odds.end(), is_rarer)->action;
}

Action draw_from(const Odds& odds, Random& random) {
    double rest = random.unit();
    for (const Chance& chance : odds) {
        rest -= chance.probability;
        if (rest < 0) return chance.action;
    }
    return likeliest(odds);
}

}  // namespace riposte
