// Internal: scores as chances.
#pragma once

#include "eval/score.hpp"

namespace riposte {

/// The share of the points that a score promises, from 0 to 1. The same on every platform.
double expected_points(Score score);

/// In thousandths.
struct WinDrawLoss {
    int wins;
    int draws;
    int losses;
};

WinDrawLoss win_draw_loss(Score score);

}  // namespace riposte
