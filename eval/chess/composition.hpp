// Internal: network inputs for a piece that the network has none for, made from how it moves.
//
// They are a blend of those of the known pieces that move most alike, which any network can give,
// and then corrected by traits, which a network learns from games with all sorts of pieces.
#pragma once

#include "eval/nnue/network.hpp"

namespace riposte::chess {

/// One for each input of the piece's two types: on the board, and waiting.
std::vector<Recipe> recipes_for(const Movement& movement);

}  // namespace riposte::chess
