// Internal: the engine as the page's opponent, and how it keeps its sealed choices to itself.
//
// A sealed choice cannot leak, because it is not drawn until it has been answered: `decide` says
// only that one is made, and `reveal` draws it from the game as it stood then. So the server keeps
// no secret, and a game survives its restart.
#pragma once

#include "protocol/web/api/engine_pool.hpp"

namespace riposte::web {

inline constexpr int max_level = 8;

/// The token of its action, or "army?" or "bid?". The question may carry clocks.
std::string decide(Lease& lease, Question question, int level);

/// The token of the sealed choice that the game ends with, in return for a legal answer to it.
std::string reveal(Lease& lease, Question question, int level, std::string_view answer);

/// The legal actions that the other side would have to answer unseen.
std::vector<Action> sealed_actions(const Game& game);

}  // namespace riposte::web
