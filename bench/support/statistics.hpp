// Internal: logistic regression and 95% confidence intervals, for ratings and piece values.
#pragma once

#include <optional>
#include <vector>

namespace riposte {

/// Half the width of a 95% confidence interval, in standard errors.
inline constexpr double normal_quantile_95 = 1.959963984540054;

struct Observation {
    std::vector<double> features;
    /// From 0 to 1.
    double outcome = 0;
    /// The number of independent trials that `outcome` is the mean of.
    double trials = 1;
    /// The measured variance of one trial. The default is that of a win or a loss, p(1 - p), which
    /// is a little too large if there are draws.
    std::optional<double> variance = std::nullopt;
};

struct Estimate {
    double value = 0;
    /// Half the width of the 95% confidence interval.
    double error = 0;
};

/// The maximum-likelihood coefficient of each feature, in logits. Returns nothing if the
/// observations do not determine finite coefficients.
std::optional<std::vector<Estimate>> fit_logistic_regression(
    const std::vector<Observation>& observations);

}  // namespace riposte
