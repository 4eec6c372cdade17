#include "search/odds.hpp"

#include "eval/win_rate.hpp"

namespace riposte {

double worth_of(Score score) { return expected_points(score) - 0.5 + score * 1e-7; }

Score score_worth(double worth) {
    Score low = -win_score;
    Score high = win_score;
    while (low < high) {
        const Score middle = low + (high - low) / 2;
        if (worth_of(middle) + 1e-8 < worth) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return is_decisive(low) ? low : clamp_evaluation(low);
}

Odds odds_of(const std::vector<Action>& actions, const MatrixGame& game,
             const MatrixGame::Solution& solution, double variety) {
    // A row that loses this many points gets half the weight of one that loses none.
    constexpr double tolerable_loss = 0.1;
    MatrixGame::Strategy spread{};
    double total = 0;
    for (int row = 0; row < game.rows; ++row) {
        double loss = solution.value;
        for (int column = 0; column < game.columns; ++column) {
            loss -= game.payoff[row][column] * solution.column_strategy[column];
        }
        total += spread[row] = 1 / (1 + loss * loss / (tolerable_loss * tolerable_loss));
    }
    Odds odds;
    for (int row = 0; row < game.rows; ++row) {
        odds.push_back({actions[row], (1 - variety) * solution.row_strategy[row] +
                                          variety * spread[row] / total});
    }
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
