// Internal: the output of the `eval` command.
#pragma once

#include <string>

#include "eval/nnue/network_choice.hpp"
#include "movegen/game/game.hpp"

namespace riposte {

/// A board that shows what each piece adds to the score, followed by the line "Evaluation".
/// Throws an InputError if the position has no static evaluation.
std::string evaluation_text(const Game& game, const NetworkChoice& networks);

}  // namespace riposte
