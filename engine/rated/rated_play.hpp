// Internal: the entry point of the rated opponent, for moves, bids and set-up choices.
#pragma once

#include "engine/game_search.hpp"

namespace riposte::rated {

/// `task.rating` must be set, and `task.limits.candidates` must list at least one legal action.
Decision play_at_rating(const Game& game, SearchTask task, Workspace& workspace,
                        const Signals& signals, CpuLevel cpu);

}  // namespace riposte::rated
