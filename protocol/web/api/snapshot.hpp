// Internal: positions and actions as the JSON that page/state/types.js describes.
#pragma once

#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// The action must be legal.
Json action_json(const Game& game, Action action);

Json ply_json(const Variant& variant, const Ply& ply);

/// Null for a game in progress.
Json ending_json(Result result, std::string_view reason);

/// Plays a legal action and returns its Ply. The last bid of a duel includes the duel's result.
Json play_for_ply(Game& game, Action action);

/// The current position and the ply that led to it. The position never depends on a sealed choice.
Json snapshot_json(Game game);

}  // namespace riposte::web
