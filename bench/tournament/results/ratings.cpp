#include "bench/tournament/results/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace riposte::tournament {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// The pairs of games between two rated engines, from the first one's side.
struct Link {
    std::size_t first;
    std::size_t second;
    Moments pairs;
};

/// Of a positive definite matrix, which needs no pivoting.
Matrix inverse_of(Matrix matrix) {
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double scale = 1 / std::exchange(matrix[pivot][pivot], 1);
        for (double& cell : matrix[pivot]) cell *= scale;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == pivot) continue;
            const double factor = std::exchange(matrix[row][pivot], 0);
            for (std::size_t column = 0; column < matrix.size(); ++column) {
                matrix[row][column] -= factor * matrix[pivot][column];
            }
        }
    }
    return matrix;
}

std::vector<int> linked_engines(const Standings& standings) {
    std::vector<int> linked;
    const auto count = static_cast<int>(standings.engines().size());
    for (int engine = 0; engine < count && linked.empty(); ++engine) {
        if (standings.engines()[engine].pairs != PairCounts{}) linked.push_back(engine);
    }
    for (std::size_t visited = 0; visited < linked.size(); ++visited) {
        for (int other = 0; other < count; ++other) {
            if (standings.encounter(linked[visited], other).pairs != PairCounts{} &&
                std::count(linked.begin(), linked.end(), other) == 0) {
                linked.push_back(other);
            }
        }
    }
    return linked;
}

/// One step of Newton's method on ratings in logits. Returns the inverse of the curvature.
Matrix improve_ratings(std::vector<double>& logits, const std::vector<Link>& links) {
    // The ones pin the mean, which the games leave open.
    Matrix curvature(logits.size(), std::vector<double>(logits.size(), 1));
    std::vector<double> surplus(logits.size());
    for (const auto& [first, second, pairs] : links) {
        const double expected = 1 / (1 + std::exp(logits[second] - logits[first]));
        const double slope = pairs.total * expected * (1 - expected);
        surplus[first] += pairs.total * (pairs.mean - expected);
        surplus[second] -= pairs.total * (pairs.mean - expected);
        curvature[first][first] += slope;
        curvature[second][second] += slope;
        curvature[first][second] -= slope;
        curvature[second][first] -= slope;
    }
    Matrix inverse = inverse_of(std::move(curvature));
    std::vector<double> step(logits.size());
    double longest = 1;
    for (std::size_t row = 0; row < logits.size(); ++row) {
        for (std::size_t column = 0; column < logits.size(); ++column) {
            step[row] += inverse[row][column] * surplus[column];
        }
        longest = std::max(longest, std::abs(step[row]));
    }
    // Far from the fit, a full step could overshoot.
    for (std::size_t row = 0; row < logits.size(); ++row) logits[row] += step[row] / longest;
    return inverse;
}

}  // namespace

std::vector<std::optional<Rating>> fit_ratings(const Standings& standings) {
    constexpr double elo_per_logit = 400 / std::numbers::ln10;
    constexpr int steps = 40;
    const std::vector<int> engines = linked_engines(standings);
    std::vector<Link> links;
    for (std::size_t first = 0; first < engines.size(); ++first) {
        for (std::size_t second = first + 1; second < engines.size(); ++second) {
            const PairCounts pairs = standings.encounter(engines[first], engines[second]).pairs;
            if (pairs != PairCounts{}) links.push_back({first, second, tempered_moments(pairs)});
        }
    }
    std::vector<double> logits(engines.size());
    Matrix inverse;
    for (int step = 0; step < steps; ++step) inverse = improve_ratings(logits, links);

    std::vector<std::optional<Rating>> ratings(standings.engines().size());
    for (std::size_t row = 0; row < engines.size(); ++row) {
        double variance = 0;
        for (const auto& [first, second, pairs] : links) {
            variance += std::pow(inverse[row][first] - inverse[row][second], 2) * pairs.total *
                        pairs.variance;
        }
        ratings[engines[row]] = {elo_per_logit * logits[row],
                                 elo_per_logit * normal_quantile_95 * std::sqrt(variance)};
    }
    return ratings;
}

}  // namespace riposte::tournament
