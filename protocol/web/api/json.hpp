// Internal: reads the fields that the page's requests share: numbers, the rules and the game.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "movegen/game/game.hpp"

namespace riposte::web {

using Json = nlohmann::json;

/// Every request replays its game, so this limit bounds the time that one takes.
inline constexpr std::size_t max_plies = 20'000;

/// Throws an InputError if `plies` exceeds `limit`.
void check_length(std::size_t plies, std::size_t limit = max_plies);

/// Throws an InputError that names the field.
int integer_field(const Json& object, const std::string& name, int min, int max);

/// These convert a Start of page/state/types.js, which is the rules and the start position.
VariantPtr read_rules(const Json& start, const VariantCatalog& catalog);
Game read_start(const Json& start, const VariantCatalog& catalog);
Json start_json(const Game& game);

/// Replays a Game of page/state/types.js.
Game read_game(const Json& game, const VariantCatalog& catalog);

}  // namespace riposte::web
