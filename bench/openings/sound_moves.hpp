// Internal: random moves that keep a position's balance, whatever that balance is.
#pragma once

#include <functional>

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"
#include "search/report.hpp"

namespace riposte::openings {

/// The most that a sound move may lose against the best one, in centipawns.
inline constexpr int sound_margin = 50;

/// Draws evenly from the moves that a shallow search finds sound. `search` must search `game`. The
/// result has the best move's assessment, which is that of the position.
Decision random_sound_move(const Game& game, const std::function<Decision(const Limits&)>& search,
                           Random& random);

}  // namespace riposte::openings
