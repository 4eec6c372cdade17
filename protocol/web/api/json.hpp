// Internal: what the page's requests have in common: JSON, numbers, and the game that they carry.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "movegen/game/game.hpp"

namespace riposte::web {

using Json = nlohmann::json;

/// Every request replays its game, which this keeps quick.
inline constexpr std::size_t max_plies = 20'000;

/// Throws an InputError if it is more than `most`.
void check_length(std::size_t plies, std::size_t most = max_plies);

/// Throws an InputError that names the field.
int integer_field(const Json& object, const std::string& name, int min, int max);

/// These take and give a Start of page/state/types.js: the rules and the first position.
VariantPtr read_rules(const Json& start, const VariantCatalog& catalog);
Game read_start(const Json& start, const VariantCatalog& catalog);
Json start_json(const Game& game);

/// Plays through a Game of page/state/types.js.
Game read_game(const Json& game, const VariantCatalog& catalog);

}  // namespace riposte::web
