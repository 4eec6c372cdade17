// Internal: the search as compiled for each family of games, each in a source file of its own.
#pragma once

#include "engine/game_search.hpp"
#include "movegen/game/step.hpp"
#include "search/root.hpp"

namespace riposte {

Decision search_family(Root<chess::Position> root, const Task& task, Workspace& workspace,
                       const Signals& signals, CpuLevel cpu);
Decision search_family(Root<chess2::Position> root, const Task& task, Workspace& workspace,
                       const Signals& signals, CpuLevel cpu);

}  // namespace riposte
