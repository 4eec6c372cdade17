// Internal: one position in the history of a game.
#pragma once

#include <variant>

#include "movegen/chess/position.hpp"

namespace riposte {

using AnyPosition = std::variant<chess::Position>;

struct Step {
    AnyPosition position;
    /// The action that led here; none at the start.
    Action action{};
};

}  // namespace riposte
