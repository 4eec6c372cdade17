// Internal: the record of a game, to and from the Score of page/state/types.js.
//
// The page holds the tree as a flat list of nodes, so that no JSON nests deeply. Its lines may go
// on past the end of the game, which PGN says with a variation that repeats the last action.
#pragma once

#include "engine/records/pgn/record.hpp"
#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// Marks a PGN whose single main line move is only there to carry the variations. PGN has no other
/// way to hold variations from the start position of a game in which nothing was played.
inline constexpr std::string_view empty_main_line_tag = "EmptyMainLine";

Json score_json(const pgn::Record& record);

pgn::Record read_score(const Json& score, const VariantCatalog& catalog);

/// The Ply of each node, in their order. A stored score has only their tokens.
Json plies_json(const Json& score, const VariantCatalog& catalog);

}  // namespace riposte::web
