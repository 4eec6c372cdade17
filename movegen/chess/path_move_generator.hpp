// Internal: the questions of turn.hpp, for a variant with an intricate piece.
//
// Their generator is large and spends its time on routes, so it is compiled once, for any CPU.
#pragma once

#include "movegen/chess/checks.hpp"
#include "movegen/game/rules.hpp"

namespace riposte::chess::with_paths {

Action* generate(const Position& position, Stage stage, Action* buffer);
Action* generate_quiet_checks(const Position& position, const CheckInfo& info, Action* buffer);
int count(const Position& position);
bool is_legal(const Position& position, Action wanted);

}  // namespace riposte::chess::with_paths
