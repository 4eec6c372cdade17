// Internal: the search's instantiation for each rule family. Each has its own source file, so that
// they compile in parallel.
#pragma once

#include "engine/game_search.hpp"
#include "movegen/game/step.hpp"
#include "search/root.hpp"

namespace riposte {

Decision search_family(Root<chess::Position> root, const SearchTask& task, Workspace& workspace,
                       const Signals& signals, CpuLevel cpu);
Decision search_family(Root<chess2::Position> root, const SearchTask& task, Workspace& workspace,
                       const Signals& signals, CpuLevel cpu);

}  // namespace riposte
