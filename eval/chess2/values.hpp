// Internal: approximate values of Chess 2's pieces and stones, for SEE, move ordering and duels.
// The network's inputs depend on `role_values`, so retrain it after changing them.
#pragma once

#include "eval/score.hpp"
#include "movegen/chess2/army.hpp"

namespace riposte::chess2 {

/// The value of holding 0 to 6 stones against an opponent with few, roughly as the network has it.
inline constexpr std::array<Score, 7> stone_count_values = {0, 190, 330, 425, 480, 520, 545};

// clang-format off
inline constexpr std::array<Score, role_count> role_values = {
    100, 310, 320, 520, 950, 0,  // Classic
    110, 450,                    // Nemesis
    400, 400, 560, 290,          // Empowered
    200, 650,                    // Reaper
    0,                           // Two Kings
    320, 380, 520, 850};         // Animals
// clang-format on

constexpr Score value_of(Role role) { return role_values[static_cast<int>(role)]; }

}  // namespace riposte::chess2
