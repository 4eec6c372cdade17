// Internal: converts between a PGN record and the GameRecord of page/state/types.js.
//
// The page holds the move tree as a flat list of nodes, so that the JSON does not nest deeply. A
// line may continue after the end of the game. In PGN that is a variation that repeats the last
// action, as in "1. e4 (1. e4 e5) 1-0".
#pragma once

#include "engine/records/pgn/record.hpp"
#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// Marks a PGN whose single main line move is only there to carry the variations. PGN has no other
/// way to hold variations from the start position of a game in which nothing was played.
inline constexpr std::string_view empty_main_line_tag = "EmptyMainLine";

Json record_json(const pgn::Record& record);

pgn::Record read_record(const Json& json, const VariantCatalog& catalog);

/// The Ply of each node, in list order. A stored record has only the tokens.
Json plies_json(const Json& json, const VariantCatalog& catalog);

}  // namespace riposte::web
