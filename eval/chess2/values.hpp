// Internal: rough values of Chess 2's pieces and stones, for weighing one capture against another.
#pragma once

#include "eval/score.hpp"
#include "eval/tunable.hpp"
#include "movegen/chess2/army.hpp"

namespace riposte::chess2 {

RIPOSTE_TUNABLE(stone_value, 84, 30, 1, 300);

/// By the number of stones, against an opponent who has few: about what the network makes of them.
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
