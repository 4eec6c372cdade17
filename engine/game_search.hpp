// Internal: searches a Game on the calling thread. It selects the code for the rule family and the
// CPU.
#pragma once

#include "movegen/board/cpu.hpp"
#include "movegen/game/game.hpp"
#include "search/task.hpp"
#include "search/threads/workspace.hpp"

namespace riposte {

Decision search_game(const Game& game, SearchTask task, Workspace& workspace,
                     const Signals& signals = {}, CpuLevel cpu = best_cpu_level());

}  // namespace riposte
