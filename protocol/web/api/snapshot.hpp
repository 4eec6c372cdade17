// Internal: positions and actions as the JSON that page/state/types.js describes.
#pragma once

#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// Takes a legal action.
Json action_json(const Game& game, Action action);

Json ply_json(const Variant& variant, const Ply& ply);

/// Null for an open game.
Json ending_json(Result result, std::string_view reason);

/// Plays a legal action, and returns its Ply. That of the last bid of a duel tells how it went.
Json play_for_ply(Game& game, Action action);

/// The last position, which is the same whatever a sealed choice is, and the ply that led to it.
Json snapshot_json(Game game);

}  // namespace riposte::web
