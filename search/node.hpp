// Internal: what is known of a node of the tree, and of each action there.
#pragma once

#include "search/transposition_table.hpp"

namespace riposte {

/// What is known of a node while its actions are searched.
struct Node {
    int ply;
    /// In quiescence it counts down from 0.
    int depth;
    Score alpha;
    Score beta;
    /// The parent needs this node to fail high, and expects it to.
    bool cut_node = false;
    /// Left out to see whether any other action comes close.
    Action excluded_move{};

    bool pv_node = beta - alpha > 1;
    bool is_threatened = false;
    /// The actor has no piece to spare a move with, so each step may decide the game.
    bool has_only_pawns = false;
    /// The actor's king is short of air; or the opponent's was, before its last action.
    bool is_cornered = false;
    bool is_enemy_cornered = false;
    /// Most men are still on the board, where zugzwang and long mates are rare.
    bool is_crowded = false;
    TTEntry tt_entry = {};
    /// For a result from a table that a rule of draws may overturn.
    Score tablebase_eval = no_score;
    Score raw_static_eval = no_score;
    /// With the learned correction.
    Score static_eval = no_score;
    Score correction = 0;
    /// The evaluation, or the hashed score where that is a better guess.
    Score eval = no_score;
    /// The actor stands better than at their last turn.
    bool is_improving = false;
    /// By how much the opponent's last action has raised the evaluation for the actor.
    OptionalScore eval_swing = {};
    bool tt_move_is_noisy = false;

    int move_count = 0;
    Score best_score = -infinite_score;
    Action best_action{};

    bool was_pv() const { return pv_node || tt_entry.was_pv; }
    Bound bound() const {
        if (best_score >= beta) return Bound::lower;
        return pv_node && best_action ? Bound::exact : Bound::upper;
    }
};

/// What is known of an action before it is played.
struct MoveInfo {
    Action action;
    int index;
    bool is_noisy;
    /// One of a crowd of quiet actions that are nearly all alike.
    bool makes_no_progress;
    int history;
    /// How many answers it has if it checks, and otherwise `max_actions`.
    int reply_count;

    bool is_check() const { return reply_count < max_actions; }
    bool is_quiet_non_check() const { return !is_noisy && !is_check(); }
};

}  // namespace riposte
