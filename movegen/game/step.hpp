// Internal: one position in the history of a game.
#pragma once

#include <variant>

#include "movegen/chess/position.hpp"
#include "movegen/chess2/position.hpp"

namespace riposte {

using AnyPosition = std::variant<chess::Position, chess2::Position>;

struct Step {
    AnyPosition position;
    /// The action that led here; none at the start.
    Action action{};
};

}  // namespace riposte
