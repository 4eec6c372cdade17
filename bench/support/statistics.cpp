#include "bench/support/statistics.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

namespace riposte {

// Newton's method. The errors come from the sandwich estimator, which equals the inverse of the
// Hessian when no observation has a measured variance.
std::optional<std::vector<Estimate>> fit_logistic_regression(
    const std::vector<Observation>& observations) {
    using Eigen::Index;
    using Eigen::MatrixXd;
    using Eigen::VectorXd;
    constexpr int max_iterations = 100;
    constexpr double min_cholesky_diagonal = 1e-3;
    constexpr double tolerance = 1e-9;

    if (observations.empty()) return std::nullopt;
    const Index count = std::ssize(observations);
    const Index size = std::ssize(observations.front().features);
    MatrixXd features(count, size);
    for (Index row = 0; row < count; ++row) {
        features.row(row) = VectorXd::Map(observations[row].features.data(), size);
    }
    const auto weighted_gram = [&features](const VectorXd& weights) -> MatrixXd {
        const MatrixXd weighted = weights.asDiagonal() * features;
        return features.transpose() * weighted;
    };

    VectorXd coefficients = VectorXd::Zero(size);
    VectorXd residuals(count);
    VectorXd slopes(count);
    VectorXd variances(count);
    for (int iteration = 0; iteration < max_iterations; ++iteration) {
        const VectorXd logits = features * coefficients;
        for (Index row = 0; row < count; ++row) {
            const Observation& observation = observations[row];
            const double expected = 1 / (1 + std::exp(-logits[row]));
            const double slope = expected * (1 - expected);
            residuals[row] = observation.trials * (observation.outcome - expected);
            slopes[row] = observation.trials * slope;
            variances[row] = observation.trials * observation.variance.value_or(slope);
        }
        const Eigen::LLT<MatrixXd> hessian(weighted_gram(slopes));
        if (hessian.info() != Eigen::Success ||
            hessian.matrixLLT().diagonal().minCoeff() < min_cholesky_diagonal) {
            return std::nullopt;
        }
        const MatrixXd inverse = hessian.solve(MatrixXd::Identity(size, size));
        const VectorXd gradient = features.transpose() * residuals;
        const VectorXd step = inverse * gradient;
        const double step_size = step.cwiseAbs().maxCoeff();
        // Far from the optimum, a step of more than one logit could overshoot.
        coefficients += step / std::max(step_size, 1.0);
        if (step_size < tolerance) {
            const MatrixXd covariance = inverse * weighted_gram(variances) * inverse;
            std::vector<Estimate> estimates(size);
            for (Index i = 0; i < size; ++i) {
                estimates[i] = {coefficients[i], normal_quantile_95 * std::sqrt(covariance(i, i))};
            }
            return estimates;
        }
    }
    return std::nullopt;
}

}  // namespace riposte
