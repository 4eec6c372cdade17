#include "bench/design/survey/army_equilibrium.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "eval/matrix_game.hpp"
#include "movegen/support/random.hpp"

namespace riposte::survey {
namespace {

constexpr int resamples = 200;

/// The Box-Muller transform.
double standard_normal(Random& random) {
    const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
    return radius * std::cos(2 * std::numbers::pi * random.unit());
}

/// The 2.5th and the 97.5th percentile of what `figure` gives for the samples.
template <class Figure>
std::array<double, 2> interval_of(const std::vector<MatrixGame::Solution>& samples, Figure figure) {
    std::vector<double> values(samples.size());
    std::ranges::transform(samples, values.begin(), figure);
    std::ranges::sort(values);
    const std::size_t tail = values.size() / 40;
    return {values[tail], values[values.size() - 1 - tail]};
}

}  // namespace

// The intervals come from a parametric bootstrap: the game is solved again for scores that are
// drawn from their own intervals.
std::optional<ArmyEquilibrium> solve_equilibrium(const std::map<std::string, Results>& match_ups) {
    std::array<std::string, 2> letters;
    for (const auto& [name, results] : match_ups) {
        if (results.independent_games() < min_mixture_games) return std::nullopt;
        for (const Color color : colors) {
            if (letters[color].find(name[color]) == std::string::npos)
                letters[color] += name[color];
        }
    }
    const int rows = static_cast<int>(letters[white].size());
    const int columns = static_cast<int>(letters[black].size());
    if (match_ups.empty() || rows * columns != std::ssize(match_ups)) return std::nullopt;

    Random random(1);
    const auto solve = [&](bool is_resampled) {
        MatrixGame game{rows, columns};
        for (const auto& [name, results] : match_ups) {
            const Estimate score = results.white_score.share();
            const double deviations = is_resampled ? standard_normal(random) : 0;
            game.payoff[letters[white].find(name[white])][letters[black].find(name[black])] =
                std::clamp(score.value + deviations * score.error / normal_quantile_95, 0.0, 1.0);
        }
        return game.solve();
    };
    const MatrixGame::Solution best = solve(false);
    std::vector<MatrixGame::Solution> samples(resamples);
    for (MatrixGame::Solution& sample : samples) sample = solve(true);

    ArmyEquilibrium mixture;
    const auto [least, most] = interval_of(samples, &MatrixGame::Solution::value);
    mixture.white_score = {best.value, std::max(best.value - least, most - best.value)};
    for (const Color color : colors) {
        for (std::size_t army = 0; army < letters[color].size(); ++army) {
            const auto share_in = [&](const MatrixGame::Solution& solution) {
                return (color == white ? solution.row_strategy : solution.column_strategy)[army];
            };
            const double share = share_in(best);
            const auto [low, high] = interval_of(samples, share_in);
            mixture.shares[color].push_back(
                {letters[color][army], share, std::min(low, share), std::max(high, share)});
        }
    }
    return mixture;
}

}  // namespace riposte::survey
