// Internal: compares a piece's moves with those that Fairy-Stockfish gives the same Betza text.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "movegen/pieces/move_component.hpp"

namespace riposte {

/// An example of a move that only one of the programs allows, or nothing if they agree.
std::optional<std::string> fairy_stockfish_difference(std::span<const MoveComponent> components);

}  // namespace riposte
