// Internal: varies the opening at full strength, by a random choice among the best moves.
#pragma once

#include "engine/move_scores.hpp"
#include "movegen/support/random.hpp"

namespace riposte {

/// Whether it is one of a side's first normal turns, with nearly all pieces on the board.
bool is_in_opening(const Game& game);

/// Plays one of the moves that score about as well as the best.
Decision choose_varied_move(const Game& game, const SearchTask& task, const Search& search,
                            Random& random);

}  // namespace riposte
