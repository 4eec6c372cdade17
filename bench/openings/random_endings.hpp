// Internal: a few men at random, for self-play to learn the endings from.
#pragma once

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte::openings {

/// With no more men than `random_ending` may give.
bool is_ending(const Game& game);

/// Takes a set-up from `select_setups`. There are two to six men beside the kings.
Game random_ending(const VariantPtr& variant, std::string_view setup, Random& random);

}  // namespace riposte::openings
