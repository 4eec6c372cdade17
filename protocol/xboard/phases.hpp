// Internal: the kinds of decision that the XBoard protocol has no moves for.
#pragma once

#include "movegen/action.hpp"

namespace riposte::xboard {

constexpr bool is_setup(Phase phase) {
    return phase == Phase::pick || phase == Phase::place || phase == Phase::army;
}

constexpr bool is_duel(Phase phase) {
    return phase == Phase::challenge || phase == Phase::answer || phase == Phase::bluff;
}

}  // namespace riposte::xboard
