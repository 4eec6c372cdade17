// Internal: a game as text that a host can store.
//
//     riposte1 VARIANT [chess960] [check_forfeits_gate] (startpos | fen FEN) [moves TOKEN...]
//
// The first word is the version. The end is in the form of UCI's `position`.
#pragma once

#include <string>
#include <string_view>

#include "movegen/game/game.hpp"

namespace riposte::library {

/// Starts at the latest position from which the rest of the game follows exactly: before a duel or
/// a sealed choice, and before every position that could still be repeated.
std::string write_state(const Game& game);
Game read_state(const VariantPtr& variant, std::string_view text);

/// The variant's definition, if it is not built in, and then a state with the whole history.
std::string save_game(const Game& game);
Game restore_game(std::string_view text);

}  // namespace riposte::library
