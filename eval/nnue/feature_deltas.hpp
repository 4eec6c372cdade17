// Internal: indexes the precomputed weight differences between two values of a hand-crafted
// feature.
//
// A move changes many more features than pieces. With these deltas, each change adds one row of
// weights instead of two.
#pragma once

#include "eval/nnue/inputs.hpp"

namespace riposte {

inline constexpr std::size_t feature_value_count = max_feature_value + 1;
inline constexpr std::size_t deltas_per_wing =
    feature_value_count * feature_value_count * FeatureValues{}.size();

/// `index` is an index into FeatureValues.
constexpr std::size_t delta_index(std::size_t index, FeatureValue before, FeatureValue now) {
    return (before * feature_value_count + now) * FeatureValues{}.size() + index;
}

/// The same delta from Black's perspective.
constexpr std::size_t with_sides_swapped(std::size_t delta) { return delta ^ feature_count; }

}  // namespace riposte
