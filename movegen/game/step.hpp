// Internal: one position in the history of a game.
#pragma once

#include "movegen/game/families.hpp"

namespace riposte {

struct Step {
    AnyPosition position;
    /// The action that led here; none at the start.
    Action action{};
};

}  // namespace riposte
