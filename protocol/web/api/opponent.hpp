// Internal: the engine as the page's opponent.
//
// The engine's sealed choice cannot leak, because it is not made until it has been answered.
// `decide` only announces that there is one, and `reveal` makes it from the position before it.
// The server therefore keeps no secret, and a game survives a restart of the server.
#pragma once

#include "protocol/web/api/engine_pool.hpp"

namespace riposte::web {

/// The token of the engine's action, which is "army?" or "bid?" for a sealed choice.
std::string decide(EngineLease& lease, SearchRequest search_request);

/// The token of the sealed choice that the game ends with. Throws unless `answer` is a legal reply.
std::string reveal(EngineLease& lease, SearchRequest search_request, std::string_view answer);

/// The legal actions that the other side would have to answer without seeing them.
std::vector<Action> sealed_actions(const Game& game);

}  // namespace riposte::web
