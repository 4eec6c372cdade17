// Internal: games that start from randomly placed pieces.
#pragma once

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte {

/// Places the pieces, given by their FEN letters, on random squares until the position is legal and
/// the game is not over. `rest` is the FEN after the board. Throws an InputError if it finds no
/// such position.
Game random_position_with(const VariantPtr& variant, std::string_view letters,
                          std::string_view rest, Random& random);

}  // namespace riposte
