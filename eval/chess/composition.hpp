// Internal: composes network inputs for a custom piece from how it moves.
//
// The weights are a blend of those of the most similar known pieces, which works with any network.
// They are then corrected by attributes, which a network learns from games with random pieces.
#pragma once

#include "eval/nnue/network.hpp"

namespace riposte::chess {

/// One recipe for each input of the piece's two types: on the board, and in reserve.
std::vector<Recipe> recipes_for(const Movement& movement);

}  // namespace riposte::chess
