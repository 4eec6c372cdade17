// Internal: the static evaluation as text for a terminal.
#pragma once

#include <string>

#include "eval/nnue/families.hpp"
#include "movegen/game/game.hpp"

namespace riposte {

/// The board with what each piece adds, and last the line Evaluation. Throws an InputError.
std::string evaluation_text(const Game& game, const NetworkChoice& networks);

}  // namespace riposte
