// Internal: positions, actions and records as the JSON that page/types.js describes.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "movegen/game.hpp"

namespace riposte::web {

using Json = nlohmann::json;

/// Takes a legal action.
Json action_json(const Game& game, Action action);

Json ply_json(const Variant& variant, const Ply& ply);

/// Null for an open game.
Json ending_json(Result result, std::string_view reason);

/// The whole record, and the position after `ply_count` actions of it. A choice that is still
/// sealed stays so.
Json snapshot_json(const Game& game, std::size_t ply_count);

}  // namespace riposte::web
