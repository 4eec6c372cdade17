// Internal: the mixed strategies for picks, placements and armies, from measured game results.
#pragma once

#include "movegen/game/game.hpp"
#include "search/report.hpp"

namespace riposte {

/// Whether the results in eval/setup_results.hpp apply to this game. They come from Musketeer, and
/// from Chess 2 with its usual start, duels and stones. Otherwise all picks are equally likely.
bool has_measured_setups(const Game& game);

/// A strategy over `candidates`, which must be legal. It is empty outside the set-up, and for
/// placements in a variant without results. Choices that are nearly as good as the best keep some
/// probability, so that games vary.
MixedStrategy setup_strategy(const Game& game, const std::vector<Action>& candidates);

}  // namespace riposte
