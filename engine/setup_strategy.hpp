// Internal: the mixed strategies for picks, placements and armies, from measured game results.
#pragma once

#include "movegen/game/game.hpp"
#include "search/report.hpp"

namespace riposte {

/// A strategy over `candidates`, which must be legal. It is empty outside the set-up, and for
/// placements in a variant without results. Choices that are nearly as good as the best keep some
/// probability, so that games vary.
MixedStrategy setup_strategy(const Game& game, const std::vector<Action>& candidates);

}  // namespace riposte
