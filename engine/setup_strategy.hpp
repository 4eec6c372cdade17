// Internal: the mixed strategies for picks, placements and armies, from measured game results.
#pragma once

#include <optional>
#include <vector>

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"
#include "search/task.hpp"

namespace riposte {

/// Whether the results in eval/setup_results.hpp apply to this game. They come from Musketeer, and
/// from Chess 2 with its usual start, duels and stones. Otherwise all picks are equally likely.
bool has_measured_setups(const Game& game);

/// The action that picks the `preferred` army. None if there is no preference, no army is to be
/// picked now, or the variant does not allow this one.
Action preferred_army(const Game& game, std::optional<Army> preferred);

/// A strategy over `candidates`, which must be legal. Choices that are nearly as good as the best
/// keep some probability, so that games vary, and `SearchTask::tolerance` adds to that. It is empty
/// outside the set-up, and at full strength for placements in a variant without results.
MixedStrategy setup_strategy(const Game& game, const std::vector<Action>& candidates,
                             double tolerance = 0);

/// Narrows the candidates to one that is sampled from `setup_strategy`, if there is one. Measured
/// results are more reliable than a search, which then only scores that choice.
void sample_setup_action(const Game& game, SearchTask& task, Random& random);

}  // namespace riposte
