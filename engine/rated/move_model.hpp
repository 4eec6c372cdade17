// Internal: the human move model: a small neural network that gives each move a probability.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/rated/move_features.hpp"

namespace riposte::rated {

/// The width of each layer, from the inputs to the move's logit. The hidden layers use ReLU.
inline constexpr std::array<int, 4> layer_widths = {feature_count, 64, 32, 1};

/// Layer by layer and unit by unit: the unit's weight for each input, and then its bias.
using Weights = std::span<const float>;

/// The weights that `riposte fit` wrote to weights.inc.
Weights built_in_weights();

/// The probability that a person plays each move.
std::vector<double> move_probabilities(const std::vector<DescribedMove>& moves,
                                       Weights weights = built_in_weights());

}  // namespace riposte::rated
