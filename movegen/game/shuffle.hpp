// Internal: random start positions, as in Chess960, for any variant.
#pragma once

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte {

/// Whether a new game has random back ranks: in Chess960, and with `shuffle` in a variant file.
bool is_shuffled(const Variant& variant);

/// A game before any pick or army. Unless the variant is shuffled, it is `Game(variant)`.
///
/// A shuffle reorders the files of both back ranks in the same way. Each rook stays on its side of
/// the king, and bishops on different colours stay on different colours. Every such position that
/// is legal and not over is equally likely, so the orthodox start gives those of Chess960.
Game new_game(const VariantPtr& variant, Random& random);

}  // namespace riposte
