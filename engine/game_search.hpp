// Internal: searches a Game on the calling thread. It selects the code for the rule family and the
// CPU.
#pragma once

#include "movegen/board/cpu.hpp"
#include "movegen/game/game.hpp"
#include "search/task.hpp"
#include "search/threads/workspace.hpp"

namespace riposte {

/// Chooses an action in the way that the task asks for.
Decision search_game(const Game& game, SearchTask task, Workspace& workspace,
                     const Signals& signals = {}, CpuLevel cpu = best_cpu_level());

/// Only the search itself, with no random choice of a move. `task.limits.candidates` must list the
/// root moves, and must not be empty.
Decision search_position(const Game& game, const SearchTask& task, Workspace& workspace,
                         const Signals& signals = {}, CpuLevel cpu = best_cpu_level());

}  // namespace riposte
