// Internal: the facade that the Python and JavaScript packages call.
//
// Arguments and results are text, and a result with structure is JSON. A binding therefore needs
// no code for each call, and the two languages cannot drift apart. A call that fails throws an
// InputError and changes nothing. Searches are in searcher.hpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/game.hpp"

namespace riposte::library {

using Arguments = std::vector<std::string>;

/// Calls a function that needs no game, such as "load_variants".
std::string call(std::string_view name, const Arguments& arguments);

/// Calls a method, such as "push". The constructors are methods that replace the game.
std::string call(Game& game, std::string_view name, const Arguments& arguments);

/// A game for a constructor to replace.
const Game& placeholder_game();

/// `Game::parse`, but without "army?" and "bid?", which no opponent could answer.
Action parse_legal(const Game& game, std::string_view token);

}  // namespace riposte::library
