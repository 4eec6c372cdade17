// Internal: the numbers in the search's formulas, each with its step for tuning.
//
// Scores are in centipawns, reductions in 1024ths of a ply, and weights in 64ths.
#pragma once

#include "eval/tunable.hpp"

namespace riposte {

inline constexpr int weight_bits = 6;

constexpr int weighed(int value, int weight) { return value * weight >> weight_bits; }

namespace margin {

// Pruning a node
RIPOSTE_TUNABLE(safe_lead_per_ply, 59, 25, 0, 1000);
RIPOSTE_TUNABLE(least_safe_lead, 15, 18, 0, 1000);
RIPOSTE_TUNABLE(doubt_weight, 32, 24, 0, 256);
RIPOSTE_TUNABLE(hopeless_gap_per_ply, 301, 80, 0, 2000);
RIPOSTE_TUNABLE(lead_to_pass, 106, 60, 0, 1000);
RIPOSTE_TUNABLE(capture_cutoff_lead, 208, 70, 0, 2000);
RIPOSTE_TUNABLE(zugzwang_freedom, 12, 4, 0, 64);

// Pruning an action
RIPOSTE_TUNABLE(enough_actions, 5, 2, 0, 64);
RIPOSTE_TUNABLE(enough_actions_weight, 115, 24, 0, 256);
RIPOSTE_TUNABLE(futile_gap, 38, 55, 0, 1000);
RIPOSTE_TUNABLE(futile_gap_per_ply, 106, 35, 0, 1000);
RIPOSTE_TUNABLE(futile_capture_gap, 382, 150, 0, 2000);
RIPOSTE_TUNABLE(futile_capture_depth, 5, 0, 0, 32);
RIPOSTE_TUNABLE(hopeless_history_per_ply, 6084, 2000, 0, 30000);
RIPOSTE_TUNABLE(forcing_loss_per_ply, 125, 35, 0, 1000);
RIPOSTE_TUNABLE(quiet_loss_per_ply, 27, 11, 0, 1000);
RIPOSTE_TUNABLE(pruning_history_weight, 5, 3, 0, 256);

// Quiescence
RIPOSTE_TUNABLE(quiescence_nodes, 200, 0, 1, 100000);
RIPOSTE_TUNABLE(positional_gain, 161, 70, 0, 1000);
RIPOSTE_TUNABLE(affordable_loss, 12, 28, 0, 1000);

// Reductions
RIPOSTE_TUNABLE(quiet_reduction, 1413, 400, 0, 4096);
RIPOSTE_TUNABLE(quiet_reduction_growth, 139, 28, 0, 1000);
RIPOSTE_TUNABLE(noisy_reduction, 818, 500, 0, 4096);
RIPOSTE_TUNABLE(noisy_reduction_growth, 64, 28, 0, 1000);
RIPOSTE_TUNABLE(reduction_history_weight, 6, 3, 0, 256);
RIPOSTE_TUNABLE(expected_cutoff_reduction, 1173, 600, 0, 4096);
RIPOSTE_TUNABLE(worsening_reduction, 938, 500, 0, 4096);
RIPOSTE_TUNABLE(once_principal_relief, 561, 500, 0, 4096);
RIPOSTE_TUNABLE(principal_relief, 133, 500, 0, 4096);
RIPOSTE_TUNABLE(root_relief, 1536, 500, 0, 4096);
RIPOSTE_TUNABLE(few_replies_relief, 500, 200, 0, 4096);
RIPOSTE_TUNABLE(threat_relief, 1316, 600, 0, 4096);
RIPOSTE_TUNABLE(hashed_capture_reduction, 1110, 600, 0, 4096);
RIPOSTE_TUNABLE(refuted_siblings_reduction, 800, 500, 0, 4096);
RIPOSTE_TUNABLE(doubt_relief, 8, 5, 0, 100);
RIPOSTE_TUNABLE(swing_to_reduce, 130, 50, 0, 1000);
RIPOSTE_TUNABLE(lead_to_deepen, 45, 25, 0, 1000);

// Extensions
RIPOSTE_TUNABLE(singular_depth, 6, 0, 1, 128);
RIPOSTE_TUNABLE(singular_gap_weight, 47, 40, 0, 256);
RIPOSTE_TUNABLE(doubly_singular_gap, 14, 15, 0, 1000);
RIPOSTE_TUNABLE(triply_singular_gap, 100, 50, 0, 1000);
RIPOSTE_TUNABLE(singular_deficit, 30, 20, 0, 1000);

// Histories
RIPOSTE_TUNABLE(bonus_per_ply, 365, 80, 0, 800);
RIPOSTE_TUNABLE(penalty_weight, 116, 28, 0, 128);
RIPOSTE_TUNABLE(unrefuted_bonus_weight, 75, 30, 0, 256);
RIPOSTE_TUNABLE(usual_swing, 50, 25, 0, 256);
RIPOSTE_TUNABLE(swing_bonus, 8, 4, 0, 100);
RIPOSTE_TUNABLE(squares_weight, 64, 28, 0, 256);
RIPOSTE_TUNABLE(pawns_weight, 32, 20, 0, 256);
RIPOSTE_TUNABLE(continuation_weight, 56, 28, 0, 256);
RIPOSTE_TUNABLE(capture_history_weight, 66, 32, 0, 256);
RIPOSTE_TUNABLE(promise_weight, 73, 28, 0, 256);
RIPOSTE_TUNABLE(killer_promise, 3832, 5000, 0, 30000);
RIPOSTE_TUNABLE(correction_weight, 56, 28, 0, 256);
RIPOSTE_TUNABLE(correction_rate, 289, 90, 0, 2000);

// Aspiration windows
RIPOSTE_TUNABLE(first_window, 16, 8, 1, 200);

// The clock: how far each sign of doubt or confidence counts
RIPOSTE_TUNABLE(confidence_weight, 64, 0, 0, 256);

}  // namespace margin
}  // namespace riposte
