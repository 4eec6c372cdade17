// Internal: chooses a move as a player of a given rating would.
//
// The human move model gives each move a probability. A deeper search then lowers the probability
// of the moves that it refutes, the more so the higher the rating. Last, a won game is steered to
// its end.
#pragma once

#include "engine/rated/move_scores.hpp"
#include "engine/rated/strength.hpp"
#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte::rated {

/// The game must be at a normal turn or a king-turn. `search` must start with an empty
/// transposition table, or the shallow scores would not be shallow.
Decision choose_move(const Game& game, const SearchTask& task, const Strength& strength,
                     const Search& search, Random& random);

}  // namespace riposte::rated
