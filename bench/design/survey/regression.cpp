#include "bench/design/survey/regression.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace riposte::survey {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// Gauss-Jordan in place, which needs no pivoting for a positive definite matrix.
bool invert(Matrix& matrix) {
    for (std::size_t i = 0; i < matrix.size(); ++i) {
        const double pivot = std::exchange(matrix[i][i], 1);
        if (!(pivot > 1e-6)) return false;
        for (double& entry : matrix[i]) entry /= pivot;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == i) continue;
            const double factor = std::exchange(matrix[row][i], 0);
            for (std::size_t j = 0; j < matrix.size(); ++j) matrix[row][j] -= factor * matrix[i][j];
        }
    }
    return true;
}

double dot(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

// Newton's method. The inverse of the curvature is also the covariance of the weights.
std::optional<std::vector<Estimate>> fit_log_odds(const std::vector<Observation>& observations) {
    if (observations.empty()) return std::nullopt;
    const std::size_t size = observations.front().features.size();
    std::vector<double> weights(size);
    for (int round = 0; round < 30; ++round) {
        std::vector<double> slope(size);
        Matrix curvature(size, slope);
        for (const auto& [features, outcome] : observations) {
            const double chance = 1 / (1 + std::exp(-dot(weights, features)));
            for (std::size_t i = 0; i < size; ++i) {
                slope[i] += (outcome - chance) * features[i];
                for (std::size_t j = 0; j < size; ++j) {
                    curvature[i][j] += chance * (1 - chance) * features[i] * features[j];
                }
            }
        }
        if (!invert(curvature)) return std::nullopt;
        std::vector<Estimate> estimates;
        double longest_step = 0;
        for (std::size_t i = 0; i < size; ++i) {
            const double step = dot(curvature[i], slope);
            longest_step = std::max(longest_step, std::abs(step));
            estimates.push_back({weights[i] += step, normal_quantile * std::sqrt(curvature[i][i])});
        }
        if (longest_step < 1e-7) return estimates;
    }
    return std::nullopt;
}

}  // namespace riposte::survey
