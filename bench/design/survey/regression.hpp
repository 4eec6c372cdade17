// Internal: logistic regression, with the error of each weight.
#pragma once

#include <optional>
#include <vector>

namespace riposte::survey {

struct Observation {
    std::vector<double> features;
    /// From 0 to 1.
    double outcome;
};

struct Estimate {
    double value;
    /// Half the width of the 95% interval.
    double error;
};

/// The standard errors in half of a 95% interval.
inline constexpr double normal_quantile = 1.96;

/// The log odds that each feature adds. The errors hold for independent observations, and are a
/// little too wide where outcomes lie between 0 and 1. Nothing if the observations do not settle
/// it.
std::optional<std::vector<Estimate>> fit_log_odds(const std::vector<Observation>& observations);

}  // namespace riposte::survey
