// Internal: the board's training features: game review, retrying mistakes, and puzzles.
#pragma once

#include "engine/records/pgn/record.hpp"
#include "protocol/web/api/engine_pool.hpp"
#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// Annotates the record. The answer also lists, as "removed", the variations of an earlier review
/// that it deleted. Progress is reported as {"done": fraction}.
Json review(EngineLease& lease, pgn::Record record);

/// Returns the grade that a review would give the action, or null if it is no mistake.
Json judge_attempt(EngineLease& lease, const Game& game, Action action);

/// Returns the tokens of a proved win within `turns`, starting with `first` if that is given. The
/// list is empty if there is no such win.
Json prove_win(EngineLease& lease, const Game& game, int turns, std::optional<Action> first);

/// Lists the puzzles of page/puzzles.epd.
Json puzzles_json(const VariantCatalog& catalog);

}  // namespace riposte::web
