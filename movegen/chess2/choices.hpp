// Internal: the phases of Chess 2 in which no piece moves: the pick of armies, and duels.
#pragma once

#include <vector>

#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

Position position_before_armies();
Position start_position(Army white_army, Army black_army);

/// Writes the actions of such a phase and returns their end.
Action* choices(const Position& position, Action* out);

/// Takes any of `choices` but the second of a sealed pair, which needs `reveal`.
Position after_choice(const Position& position, Action choice);

/// What the first of a sealed pair may have been, where the second is chosen.
std::vector<Action> sealed_candidates(const Position& position);

/// The position after two armies or two bids, from the one where the second is chosen.
Position reveal(const Position& position, Action first, Action second);

}  // namespace riposte::chess2
