// Internal: the tunable parameters of the search. selectivity.hpp has most of their formulas.
//
// The columns are the name, the value, the SPSA step, the minimum and the maximum. Scores are in
// centipawns, reductions in 1024ths of a ply, and weights in 64ths. selectivity.hpp explains the
// Elo figures, which are for the heuristic that a parameter belongs to.
#pragma once

#include "eval/tunable.hpp"

namespace riposte {

inline constexpr int weight_bits = 6;

constexpr int weighted(int value, int weight) { return value * weight >> weight_bits; }

namespace param {

// Pruning of a whole node
RIPOSTE_TUNABLE(reverse_futility_margin, 48, 25, 0, 1000);
RIPOSTE_TUNABLE(reverse_futility_min_margin, 15, 18, 0, 1000);
RIPOSTE_TUNABLE(reverse_futility_correction_weight, 32, 24, 0, 256);
RIPOSTE_TUNABLE(razoring_margin, 301, 80, 0, 2000);
RIPOSTE_TUNABLE(null_move_margin, 106, 60, 0, 1000);
RIPOSTE_TUNABLE(probcut_margin, 208, 70, 0, 2000);
RIPOSTE_TUNABLE(zugzwang_move_count, 12, 4, 0, 64);

// Pruning of single moves
RIPOSTE_TUNABLE(late_move_pruning_base, 5, 2, 0, 64);
RIPOSTE_TUNABLE(late_move_pruning_weight, 115, 24, 0, 256);
RIPOSTE_TUNABLE(futility_base, 38, 55, 0, 1000);
RIPOSTE_TUNABLE(futility_margin, 106, 35, 0, 1000);
RIPOSTE_TUNABLE(capture_futility_margin, 240, 150, 0, 2000);
RIPOSTE_TUNABLE(capture_futility_depth, 5, 0, 0, 32);
RIPOSTE_TUNABLE(see_noisy_margin, 125, 35, 0, 1000);
RIPOSTE_TUNABLE(see_quiet_margin, 42, 11, 0, 1000);
RIPOSTE_TUNABLE(pruning_history_weight, 5, 3, 0, 256);

// Quiescence search
RIPOSTE_TUNABLE(quiescence_nodes, 200, 0, 1, 100000);
RIPOSTE_TUNABLE(delta_pruning_margin, 161, 70, 0, 1000);  // Elo: +9, -24 (rough)
// This one also separates good from bad captures in move ordering.
RIPOSTE_TUNABLE(good_capture_see_margin, 12, 28, 0, 1000);

// Late move reductions. `late_move_reduction` shows which terms are added and which subtracted.
RIPOSTE_TUNABLE(lmr_quiet_base, 1413, 400, 0, 4096);
RIPOSTE_TUNABLE(lmr_quiet_factor, 125, 28, 0, 1000);
RIPOSTE_TUNABLE(lmr_noisy_base, 818, 500, 0, 4096);
RIPOSTE_TUNABLE(lmr_noisy_factor, 64, 28, 0, 1000);
RIPOSTE_TUNABLE(lmr_history_weight, 5, 3, 0, 256);
RIPOSTE_TUNABLE(lmr_cut_node, 1173, 600, 0, 4096);
RIPOSTE_TUNABLE(lmr_not_improving, 938, 500, 0, 4096);
RIPOSTE_TUNABLE(lmr_was_pv, 1300, 500, 0, 4096);
RIPOSTE_TUNABLE(lmr_pv_node, 133, 500, 0, 4096);
RIPOSTE_TUNABLE(lmr_root, 1800, 500, 0, 4096);
RIPOSTE_TUNABLE(lmr_few_replies, 500, 200, 0, 4096);
RIPOSTE_TUNABLE(lmr_gives_threat, 1316, 600, 0, 4096);
RIPOSTE_TUNABLE(lmr_cutoff_count, 800, 500, 0, 4096);
RIPOSTE_TUNABLE(lmr_correction, 8, 5, 0, 100);
RIPOSTE_TUNABLE(hindsight_margin, 150, 50, 0, 1000);
RIPOSTE_TUNABLE(lmr_deeper_margin, 45, 25, 0, 1000);

// Singular extensions
RIPOSTE_TUNABLE(singular_depth, 6, 0, 1, 128);
RIPOSTE_TUNABLE(singular_margin_weight, 47, 40, 0, 256);
RIPOSTE_TUNABLE(double_extension_margin, 14, 15, 0, 1000);
RIPOSTE_TUNABLE(triple_extension_margin, 70, 50, 0, 1000);
RIPOSTE_TUNABLE(low_depth_singular_margin, 30, 20, 0, 1000);

// Histories and move ordering
RIPOSTE_TUNABLE(history_bonus_per_ply, 520, 80, 0, 800);
RIPOSTE_TUNABLE(history_malus_weight, 116, 28, 0, 128);
RIPOSTE_TUNABLE(fail_low_bonus_weight, 75, 30, 0, 256);
RIPOSTE_TUNABLE(eval_change_offset, 50, 25, 0, 256);
RIPOSTE_TUNABLE(eval_change_factor, 8, 4, 0, 100);
RIPOSTE_TUNABLE(main_history_weight, 64, 28, 0, 256);     // Elo: +54, +14 (rough)
RIPOSTE_TUNABLE(pawn_history_weight, 32, 20, 0, 256);     // Elo: -1, +1
RIPOSTE_TUNABLE(continuation_weight, 56, 28, 0, 256);     // Elo: +45, +15 (rough)
RIPOSTE_TUNABLE(capture_history_weight, 66, 32, 0, 256);  // Elo: +19, -13 (rough)
RIPOSTE_TUNABLE(quiet_score_weight, 73, 28, 0, 256);      // Elo: +30, +40 (rough)
RIPOSTE_TUNABLE(killer_bonus, 3832, 5000, 0, 30000);      // Elo: -2, +3
RIPOSTE_TUNABLE(correction_weight, 56, 28, 0, 256);       // Elo: +5, +10 (rough)
RIPOSTE_TUNABLE(correction_rate, 200, 90, 0, 2000);

// Aspiration windows
RIPOSTE_TUNABLE(aspiration_window, 16, 8, 1, 200);

}  // namespace param
}  // namespace riposte
