// Internal: for each gauge, what a shift from any reading to any other adds to the hidden layer.
//
// A move shifts many more gauges than men, and this way each costs one row of weights, not two.
#pragma once

#include "eval/nnue/inputs.hpp"

namespace riposte {

inline constexpr std::size_t reading_count = full_reading + 1;
inline constexpr std::size_t shifts_per_wing = reading_count * reading_count * Readings{}.size();

/// `index` is the place among the Readings.
constexpr std::size_t shift_of(std::size_t index, Reading before, Reading now) {
    return (before * reading_count + now) * Readings{}.size() + index;
}

/// The same shift as Black sees it.
constexpr std::size_t with_sides_swapped(std::size_t shift) { return shift ^ gauge_count; }

}  // namespace riposte
