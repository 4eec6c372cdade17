// Internal: games that start from pieces strewn at random.
#pragma once

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte {

/// Tries squares for the pieces, given by their FEN letters, until the game is open. `rest` is what
/// follows the board in the FEN. Throws an InputError if no placement will do.
Game strewn(const VariantPtr& variant, std::string_view letters, std::string_view rest,
            Random& random);

}  // namespace riposte
