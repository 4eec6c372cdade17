// Internal: means over games, with 95% confidence intervals that allow for related games.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "bench/support/statistics.hpp"

namespace riposte {

/// A mean with a cluster-robust interval: only the clusters are taken to be independent.
class Mean {
public:
    /// The values of one cluster must be added one after another.
    void add(double value, std::size_t cluster);

    std::int64_t count() const { return static_cast<std::int64_t>(count_); }
    /// Kish's effective sample size. If all clusters have one size, it is their number.
    double effective_count() const { return count_ == 0 ? 0 : count_ * count_ / sizes_squared_; }

    /// For values from 0 to 1. Needs at least one.
    Estimate share() const;
    /// For any values. The interval needs an effective count of about 10.
    Estimate estimate() const;

private:
    /// The variance of one of `effective_count()` independent values.
    double variance() const;

    double count_ = 0;
    double sum_ = 0;
    /// Sums over the clusters.
    double sizes_squared_ = 0;
    double sums_squared_ = 0;
    double sizes_by_sums_ = 0;
    /// The latest cluster.
    std::size_t cluster_ = 0;
    double cluster_size_ = 0;
    double cluster_sum_ = 0;
};

/// Such as "52.0% +/- 2.1%".
std::string percent_text(Estimate share, std::string_view plus_minus = "+/-");

}  // namespace riposte
