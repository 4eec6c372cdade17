// Internal: the local variables of one node of the search, and of one move there.
#pragma once

#include "search/transposition_table.hpp"

namespace riposte {

struct Node {
    int ply;
    /// In quiescence search it counts down from 0.
    int depth;
    Score alpha;
    Score beta;
    /// The node is expected to fail high.
    bool cut_node = false;
    /// The TT move, during its singular search.
    Action excluded_move{};

    bool pv_node = beta - alpha > 1;
    /// In check, facing a midline invasion, or at a king-turn. There is no static evaluation.
    bool is_threatened = false;
    /// The side to move has only kings and pawns, so zugzwang is likely.
    bool has_only_pawns = false;
    /// The king of the side to move has almost no safe squares.
    bool is_king_confined = false;
    /// The opponent's king had almost no safe squares at the parent node.
    bool is_enemy_king_confined = false;
    /// Most pieces are still on the board, so zugzwang and long mates are rare. Never set in
    /// Chess 2.
    bool is_crowded = false;
    TTEntry tt_entry = {};
    /// Replaces the static evaluation where a tablebase result may be overturned by the fifty-move
    /// rule or by repetition.
    Score tablebase_eval = no_score;
    Score raw_static_eval = no_score;
    /// Scaled by the halfmove clock, and with `correction` added.
    Score static_eval = no_score;
    /// From the correction history.
    Score correction = 0;
    /// The static evaluation, or the TT score if its bound makes it the better estimate.
    Score eval = no_score;
    /// The static evaluation is higher than on this side's previous turn.
    bool is_improving = false;
    /// The static evaluation now minus that before the opponent's move, both for the side to move.
    OptionalScore eval_change = {};

    int move_count = 0;
    Score best_score = -infinite_score;
    Action best_action{};

    /// This position is a PV node now or was one before (Stockfish's ttPv).
    bool was_pv() const { return pv_node || tt_entry.was_pv; }
    void shift_window(Score shift) {
        alpha = shift_unless_mate(alpha, shift);
        beta = shift_unless_mate(beta, shift);
    }
    Bound bound() const {
        if (best_score >= beta) return Bound::lower;
        return pv_node && best_action ? Bound::exact : Bound::upper;
    }
};

/// What is known of a move before it is made.
struct MoveInfo {
    Action action;
    /// Its piece and destination, as an index into the history tables.
    int history_index;
    /// A capture or a promotion. In Chess 2, also a king's step towards the midline.
    bool is_noisy;
    /// Its capture history score if it is noisy, and otherwise its quiet history score.
    int history;
    /// The number of legal replies if it gives check, and otherwise `max_actions`.
    int reply_count;

    bool is_check() const { return reply_count < max_actions; }
    bool is_quiet_non_check() const { return !is_noisy && !is_check(); }
};

}  // namespace riposte
