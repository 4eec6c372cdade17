// Internal: whether one side has the material to checkmate, even with the opponent's help.
#pragma once

#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// False only if no sequence of moves can end in a mate by `us`. Locked pawns are not detected.
bool has_winning_material(const Position& position, Color us);

}  // namespace riposte::chess
