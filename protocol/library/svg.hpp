// Internal: draws a board as SVG. It reads only `Game::view`, which holds no sealed choice.
#pragma once

#include <string>

#include "movegen/game/game.hpp"

namespace riposte::library {

/// `bottom` is the side whose first rank is at the bottom.
std::string board_svg(const Game& game, Color bottom);

}  // namespace riposte::library
