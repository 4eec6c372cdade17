// Internal: random positions with few pieces, from which self-play learns the endgame.
#pragma once

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte::openings {

/// Whether the position has at most eight pieces, the most that `random_endgame` places.
bool is_endgame(const Game& game);

/// The kings and two to six other pieces. `setup` is a name from `select_setups`.
Game random_endgame(const VariantPtr& variant, std::string_view setup, Random& random);

}  // namespace riposte::openings
