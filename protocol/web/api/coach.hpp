// Internal: the engine as a teacher: the review of a game, second tries, and puzzles.
#pragma once

#include "engine/records/pgn/record.hpp"
#include "protocol/web/api/engine_pool.hpp"
#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// The Score of what `annotate` makes of the record. Tells its progress as {"done": share}.
Json review(Lease& lease, pgn::Record record);

/// The grade that a review would give this action, which is null for a sound one.
Json judge_attempt(Lease& lease, const Game& game, Action action);

/// The tokens of a proved win within `turns`, which starts with `first` if that is given. There
/// are none if no such win exists.
Json prove_win(Lease& lease, const Game& game, int turns, std::optional<Action> first);

/// Those of page/puzzles.epd.
Json puzzles_json(const VariantCatalog& catalog);

}  // namespace riposte::web
