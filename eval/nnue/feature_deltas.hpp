// Internal: for each gauge, what a shift from any reading to any other adds to the hidden layer.
//
// A move shifts many more gauges than men, and this way each costs one row of weights, not two.
#pragma once

#include "eval/nnue/inputs.hpp"

namespace riposte {

inline constexpr std::size_t feature_value_count = max_feature_value + 1;
inline constexpr std::size_t deltas_per_wing =
    feature_value_count * feature_value_count * FeatureValues{}.size();

/// `index` is the place among the Readings.
constexpr std::size_t delta_index(std::size_t index, Reading before, Reading now) {
    return (before * feature_value_count + now) * FeatureValues{}.size() + index;
}

/// The same shift as Black sees it.
constexpr std::size_t with_sides_swapped(std::size_t delta) { return delta ^ feature_count; }

}  // namespace riposte
