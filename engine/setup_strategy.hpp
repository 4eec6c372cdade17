// Internal: how often to make each pick and placement and to field each army, by measured results.
#pragma once

#include "movegen/game/game.hpp"
#include "search/report.hpp"

namespace riposte {

/// Over `candidates`, which are legal. Empty outside the set-up, and for placing a piece that has
/// no results. Choices that are nearly as good as the best keep a share, so that games vary.
Odds setup_strategy(const Game& game, const std::vector<Action>& candidates);

}  // namespace riposte
