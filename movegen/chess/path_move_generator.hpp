// Internal: move generation for variants that have a piece with path conditions.
//
// This generator is large and spends its time on paths, so it is compiled once, for any CPU.
#pragma once

#include "movegen/chess/checks.hpp"
#include "movegen/game/rules.hpp"

namespace riposte::chess::with_paths {

Action* generate(const Position& position, Stage stage, Action* buffer);
Action* generate_quiet_checks(const Position& position, const CheckInfo& info, Action* buffer);
int count(const Position& position);
bool is_legal(const Position& position, Action wanted);

}  // namespace riposte::chess::with_paths
