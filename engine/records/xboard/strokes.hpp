// Internal: the strokes that show an action: a lead that names it, then fix-ups.
//
// Riposte reads its opponent's strokes, and a recorded game, by working them out for itself. A
// change here is therefore a change of protocol between two copies of the engine.
#pragma once

#include <vector>

#include "engine/records/xboard/canvas.hpp"
#include "movegen/game/game.hpp"

namespace riposte::xboard {

/// The strokes that name `action` and no other: the engine's own first, a person's clicks last. A
/// lead destroys only what is lost however the duels end, for no stroke can bring a piece back.
std::vector<Stroke> leads_of(const Game& game, Action action, const Canvas& canvas);

/// A stroke that tells a number and changes nothing: the piece on `cell` visits the empty square of
/// that number and returns.
Stroke signal_move(const Canvas& canvas, Cell cell, int number);

/// The strokes that turn `shown` into `wanted`, with passes where the wrong side is to move.
std::vector<Stroke> fixups(Canvas shown, const Canvas& wanted);

}  // namespace riposte::xboard
