// Internal: whole games between the page's JSON and `Game`, FEN and PGN.
#pragma once

#include <optional>

#include "protocol/web/snapshot.hpp"

namespace riposte::web {

/// Plays through the game that a request carries.
Game read_game(const Json& game);

/// Reads a FEN, or the game at `index` of a PGN; `variant_name`, if not empty, is for text that
/// does not show its own. With no index, a PGN of several games gives only their titles.
Json load_score(std::string_view bytes, std::optional<std::size_t> index,
                std::string_view variant_name);

/// PGN, without a choice that is still sealed.
std::string save_score(const Json& score);

}  // namespace riposte::web
