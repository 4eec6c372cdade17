#include "bench/support/mean.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace riposte {

void Mean::add(double value, std::size_t cluster) {
    if (cluster != cluster_) cluster_size_ = cluster_sum_ = 0;
    cluster_ = cluster;
    const auto count_cluster = [this](double sign) {
        sizes_squared_ += sign * cluster_size_ * cluster_size_;
        sums_squared_ += sign * cluster_sum_ * cluster_sum_;
        sizes_by_sums_ += sign * cluster_size_ * cluster_sum_;
    };
    count_cluster(-1);
    ++cluster_size_;
    cluster_sum_ += value;
    count_cluster(1);
    ++count_;
    sum_ += value;
}

double Mean::variance() const {
    const double mean = sum_ / count_;
    const double residuals_squared =
        sums_squared_ - 2 * mean * sizes_by_sums_ + mean * mean * sizes_squared_;
    return std::max(residuals_squared, 0.0) / sizes_squared_;
}

// Agresti and Coull's interval, which adds about two 0s and two 1s so that a few equal results do
// not look certain. It is not centred on the mean, so the error is the distance to its far end.
Estimate Mean::share() const {
    constexpr double added = normal_quantile_95 * normal_quantile_95;
    const double mean = sum_ / count_;
    const double size = effective_count();
    const double total = size + added;
    const double centre = (size * mean + added / 2) / total;
    const double mean_square = (size * (variance() + mean * mean) + added / 2) / total;
    const double error = std::abs(centre - mean) +
                         normal_quantile_95 * std::sqrt((mean_square - centre * centre) / total);
    return {mean, std::min(error, std::max(mean, 1 - mean))};
}

Estimate Mean::estimate() const {
    const double freedom = std::max(effective_count() - 1, 1.0);
    // Student's t, to within 1% from 9 degrees of freedom.
    const double quantile = normal_quantile_95 + 2.6 / freedom;
    return {sum_ / count_, quantile * std::sqrt(variance() / freedom)};
}

std::string percent_text(Estimate share, std::string_view plus_minus) {
    return fmt::format("{:.1f}% {} {:.1f}%", 100 * share.value, plus_minus,
                       std::max(100 * share.error, 0.1));
}

}  // namespace riposte
