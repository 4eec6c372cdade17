// Internal: the output of the `d` command.
#pragma once

#include <string>

#include "movegen/game/game.hpp"

namespace riposte {

/// The board, then the lines Fen, To act, Legal and Result, which scripts read.
std::string diagram(const Game& game);

}  // namespace riposte
