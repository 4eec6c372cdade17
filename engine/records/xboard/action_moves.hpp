// Internal: the GUI moves that show an action in XBoard. An action move identifies the action, and
// fix-ups then correct the rest of the board.
//
// Riposte reads an opponent's moves, and a saved game, by generating the same GUI moves itself. A
// change here is therefore a change of protocol between two copies of the engine.
#pragma once

#include <vector>

#include "engine/records/xboard/gui_board.hpp"
#include "movegen/game/game.hpp"

namespace riposte::xboard {

/// Returns the GUI moves that identify `action`. The engine's form is first, and a human's clicks
/// are last. Each captures only what is lost whatever the duels' results, because no GUI move can
/// put a piece back.
std::vector<GuiMove> gui_moves_for(const Game& game, Action action, const GuiBoard& gui_board);

/// Returns a GUI move that encodes a number and changes nothing: the piece visits the empty square
/// with that index, and returns.
GuiMove signal_move(const GuiBoard& gui_board, GuiSquare gui_square, int number);

/// Returns the GUI moves that turn `shown`, the board after the action move of `move`, into
/// `wanted`. They include passes where the wrong side is to move.
std::vector<GuiMove> fixups_after(const ActionView& move, GuiBoard shown, const GuiBoard& wanted);

}  // namespace riposte::xboard
