// Internal: the phases of Chess 2 in which no piece moves: the pick of armies, and duels.
#pragma once

#include <vector>

#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

/// Turns a position in which the armies are being picked into the start of their game. The second
/// king of Two Kings replaces the queen, and only Classic keeps its castling rights.
Position with_armies(Position position, Army white_army, Army black_army);

/// Writes the legal actions of such a phase, and returns the end of the list.
Action* choices(const Position& position, Action* out);

/// Plays any choice except the answer to a sealed one, which needs `reveal`.
Position after_choice(const Position& position, Action choice);

/// The choices that the opponent may have sealed, in a position where the actor answers.
std::vector<Action> sealed_candidates(const Position& position);

/// Plays a sealed army or bid and its answer, from the position where the answer is chosen.
Position reveal(const Position& position, Action first, Action second);

}  // namespace riposte::chess2
