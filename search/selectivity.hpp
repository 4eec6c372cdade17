// Internal: the formulas for pruning, extensions, reductions and history bonuses.
//
// Most rely on the static evaluation, which is often far off around a confined king (one with
// almost no safe squares) or with few legal moves. So the search prunes and reduces less there. The
// care around a confined king costs 18 Elo in Musketeer Chess, but finds a quarter more of the
// mates in the matetrack suite.
//
// "Elo: +8, +3" means that a heuristic gains 8 Elo in Musketeer Chess and 3 in Chess 2. The 95%
// margins are 8 and 6 Elo, or 26 for a figure marked "rough". A negative figure within the margin
// is no evidence of a loss. docs/contributors/tuning.md has the method.
#pragma once

#include "search/node.hpp"
#include "search/parameters.hpp"

namespace riposte::selectivity {

/// Reductions are summed in fractions of a ply.
inline constexpr int one_ply = 1024;

/// Natural logarithms times 64, to within a few percent: ln(n) - ln(n - 1) is about 2 / (2n - 1).
/// Integer arithmetic gives the same table on every CPU.
inline constexpr auto ln_times_64 = [] {
    std::array<int, 64> table{};
    int sum = 0;
    for (int n = 2; n < 64; ++n) table[n] = (sum += 132000 / (2 * n - 1)) >> 10;
    return table;
}();

// Pruning of a whole node

/// Hindsight extension and reduction: after the parent has reduced a move, search one ply more if
/// the move raised the mover's static evaluation, and one less if it clearly lowered it.
/// Elo: +8, +3.
inline int hindsight_adjustment(const Node& node, int reduction) {
    if (!node.eval_change || node.excluded_move) return 0;
    if (reduction >= 3 && *node.eval_change < 0) return 1;
    return -int{reduction >= 2 && node.depth >= 2 && *node.eval_change > param::hindsight_margin};
}

/// A static evaluation far above beta is unreliable, so a cutoff returns the midpoint.
inline Score blend_with_beta(Score eval, Score beta) {
    return is_decisive(beta) ? eval : (eval + beta) / 2;
}

/// Moves a fail-high score towards beta, the more so the lower the depth.
/// Elo: -1, +3.
inline Score blended_fail_high_score(const Node& node) {
    const bool is_unchanged = node.ply == 0 || node.best_score < node.beta ||
                              is_decisive(node.best_score) || is_decisive(node.beta);
    return is_unchanged ? node.best_score
                        : (node.best_score * node.depth + node.beta) / (node.depth + 1);
}

/// With so few legal moves, reverse futility and null move pruning are skipped. Elo: +4, -2.
inline bool may_be_in_zugzwang(int move_count) { return move_count <= param::zugzwang_move_count; }

/// Reverse futility pruning (static null move pruning): the evaluation is so far above beta that no
/// reply is likely to bring it back. A large correction widens the margin.
/// Elo: +82, +64 (rough).
inline bool allows_reverse_futility(const Node& node) {
    const int margin =
        param::reverse_futility_margin * (node.depth - (node.is_improving ? 1 : 0)) +
        weighted(std::abs(node.correction), param::reverse_futility_correction_weight);
    return node.depth <= 8 && !node.is_king_confined && !node.was_pv() &&
           node.eval - std::max(margin, param::reverse_futility_min_margin) >= node.beta;
}

/// Razoring: the evaluation is so far below alpha that only a capture could help.
/// Elo: +3, -2.
inline bool allows_razoring(const Node& node) {
    return node.depth <= 4 && !node.is_enemy_king_confined && !node.has_only_pawns &&
           node.eval + param::razoring_margin * node.depth <= node.alpha;
}

/// Null move pruning. `prune_node` and `try_null_move` in alpha_beta.hpp add more conditions.
/// With a confined king it replaces reverse futility pruning, which cannot see a mate threat, so
/// it is then tried at any depth.
/// Elo: +13, +3.
inline bool allows_null_move(const Node& node) {
    return (node.depth >= 3 || node.is_king_confined) && node.eval >= node.beta &&
           node.static_eval + 20 * node.depth >= node.beta + param::null_move_margin;
}

inline int null_move_depth(const Node& node) {
    const int eval_reduction =
        node.is_king_confined ? 0 : std::min((node.eval - node.beta) / 200, 3);
    return std::max(node.depth - 4 - node.depth / 3 - eval_reduction, 0);
}

inline bool must_verify_null_move(const Node& node) { return node.depth >= 12; }

inline Score probcut_beta(const Node& node) {
    return node.beta + param::probcut_margin - (node.is_improving ? 50 : 0);
}

/// ProbCut. Elo: +2, -4, but the test games seldom reached the depth that it needs.
inline bool allows_probcut(const Node& node) {
    return node.depth >= 5 &&
           (node.tt_entry.bound == Bound::none || node.tt_entry.score >= probcut_beta(node));
}

inline int probcut_depth(const Node& node) { return node.depth - 4; }

/// Without a TT move the ordering is poor. A shallower search supplies one for the next visit.
/// Elo: +6, -2.
inline int internal_iterative_reduction(const Node& node) {
    return int{node.depth >= 4 && !node.tt_entry.action && (node.pv_node || node.cut_node)};
}

// Pruning of single moves

/// The log(depth) * log(move count) term of the late move reduction, in 1024ths of a ply.
inline int base_lmr(const Node& node, const MoveInfo& move) {
    const int product =
        ln_times_64[std::min(node.depth, 63)] * ln_times_64[std::min(node.move_count, 63)];
    return move.is_noisy ? param::lmr_noisy_base + product * param::lmr_noisy_factor / one_ply
                         : param::lmr_quiet_base + product * param::lmr_quiet_factor / one_ply;
}

/// Roughly the depth at which a move would be searched after its reduction.
inline int estimated_lmr_depth(const Node& node, const MoveInfo& move) {
    const int reduction =
        base_lmr(node, move) - weighted(move.history, param::pruning_history_weight);
    return std::max(node.depth - 1 - reduction / one_ply, 0);
}

/// Nothing is pruned until one move is known not to lose, so pruning cannot produce a false mate. A
/// side with only pawns has few moves, and all are searched.
inline bool may_prune_moves(const Node& node) {
    return node.ply > 0 && !is_loss(node.best_score) && !node.has_only_pawns;
}

/// A check that leaves at most two legal replies is never pruned, even if it loses material.
/// Elo: -2 in Musketeer Chess. It is there to find mates.
inline bool is_exempt_from_pruning(const MoveInfo& move) { return move.reply_count <= 2; }

/// Late move pruning (move count pruning) of this and all later quiet moves.
/// Elo: +21, +33 (rough).
inline bool allows_late_move_pruning(const Node& node) {
    const int limit = param::late_move_pruning_base +
                      weighted(node.depth * node.depth, param::late_move_pruning_weight);
    return node.move_count > (node.is_improving ? limit : limit / 2);
}

/// The highest score that a quiet move is likely to reach.
inline Score futility_value(const Node& node, int lmr_depth) {
    return node.static_eval + param::futility_base + param::futility_margin * lmr_depth;
}

/// The highest `estimated_lmr_depth` that a later quiet move is assumed to have.
inline int max_quiet_lmr_depth(const Node& node) { return std::max(node.depth - 2, 0); }

/// Futility pruning. Against a confined king it applies only if `lmr_depth` is 0.
/// Elo: +81, -2 (rough).
inline bool allows_futility_pruning(const Node& node, int lmr_depth) {
    return !node.is_threatened && lmr_depth <= (node.is_enemy_king_confined ? 0 : 8) &&
           futility_value(node, lmr_depth) <= node.alpha;
}

/// Whether futility pruning applies even at that depth, and so to all remaining quiet moves.
inline bool are_all_quiets_futile(const Node& node) {
    return may_prune_moves(node) && allows_futility_pruning(node, max_quiet_lmr_depth(node));
}

/// Futility pruning of captures. Elo: +7, +3.
inline bool allows_capture_futility(const Node& node, Score gain, int lmr_depth) {
    const Score margin = param::capture_futility_margin * (1 + lmr_depth);
    return !node.is_threatened && lmr_depth < param::capture_futility_depth &&
           node.static_eval + gain + margin <= node.alpha;
}

/// A move whose static exchange evaluation (SEE) is below this is pruned.
/// Elo: -1, -23 (rough).
inline Score see_pruning_threshold(const Node& node, const MoveInfo& move, int lmr_depth) {
    return move.is_quiet_non_check() ? -param::see_quiet_margin * lmr_depth * lmr_depth
                                     : -param::see_noisy_margin * node.depth - move.history / 64;
}

// Extensions

/// Without this limit, extensions could go on for ever.
inline bool allows_extensions(const Node& node, int root_depth) {
    return node.ply < 2 * root_depth;
}

/// The TT entry must be a lower bound from a search that was nearly as deep.
/// Elo, with multi-cut: +46, +17.
inline bool allows_singular_search(const Node& node) {
    return node.ply > 0 && node.depth >= param::singular_depth && !node.excluded_move &&
           node.tt_entry.depth >= node.depth - 3 && node.tt_entry.has_lower_bound() &&
           !is_decisive(node.tt_entry.score);
}

/// Below the depth of a singular search, the TT move is taken to be singular if it failed high
/// although the static evaluation is below alpha.
/// Elo: +8, +2.
inline bool allows_low_depth_singular_extension(const Node& node) {
    return node.depth < param::singular_depth && node.cut_node && !node.is_threatened &&
           node.tt_entry.bound == Bound::lower &&
           node.static_eval + param::low_depth_singular_margin <= node.alpha;
}

/// The TT move is singular if all other moves stay below this.
inline Score singular_beta(const Node& node) {
    return node.tt_entry.score - weighted(node.depth, param::singular_margin_weight);
}

/// The TT move's extension: single, double or triple, or negative if another move is as good.
inline int singular_extension(const Node& node, const MoveInfo& move, Score singular_score) {
    const Score gap = singular_beta(node) - singular_score;
    if (gap <= 0) return node.tt_entry.score >= node.beta || node.cut_node ? -2 : 0;
    if (node.pv_node || gap <= param::double_extension_margin) return 1;
    return !move.is_noisy && gap > param::triple_extension_margin ? 3 : 2;
}

/// Extends a check that leaves at most one legal reply.
/// Elo: +3 in Musketeer Chess. It is there to find mates.
inline int one_reply_extension(const MoveInfo& move) { return int{move.reply_count <= 1}; }

// Reductions

/// Late move reductions as a whole. Elo: +153, +32 (rough).
inline bool allows_late_move_reduction(const Node& node) {
    return node.depth >= 2 && node.move_count > (node.ply == 0 ? 2 : 1);
}

/// The late move reduction (LMR) in plies: `base_lmr` with adjustments. A negative value extends
/// the move.
inline int late_move_reduction(const Node& node, const MoveInfo& move, bool gives_threat,
                               int reply_count, int child_cutoff_count) {
    constexpr int typical_reply_count = 24;
    int reduction = base_lmr(node, move) - weighted(move.history, param::lmr_history_weight);
    if (node.cut_node) reduction += param::lmr_cut_node;
    if (!node.is_improving) reduction += param::lmr_not_improving;
    if (child_cutoff_count > 2) reduction += param::lmr_cutoff_count;  // Elo: +7, +4
    reduction -= std::abs(node.correction) * param::lmr_correction;    // Elo: +1, 0
    if (node.was_pv()) reduction -= param::lmr_was_pv;
    if (node.pv_node) reduction -= param::lmr_pv_node;
    if (node.ply == 0 && !node.is_crowded) reduction -= param::lmr_root;  // Elo: +4, +5
    if (gives_threat) reduction -= param::lmr_gives_threat;
    // Reduce less if the move leaves the opponent few legal moves, whether or not it gives check.
    // Elo: +4, 0.
    reduction -= weighted(
        ln_times_64[typical_reply_count] - ln_times_64[std::min(reply_count, typical_reply_count)],
        param::lmr_few_replies);
    return reduction / one_ply;
}

/// The depth of the re-search after a reduced search fails high: one ply more if the score is far
/// above the best score, and one less if it is barely above.
/// Elo: +4, 0.
inline int re_search_depth(const Node& node, int depth, Score score) {
    const Score lead = score - node.best_score;
    return depth + int{lead > param::lmr_deeper_margin + 2 * depth} - int{lead < 8};
}

// Quiescence search

inline bool has_reached_quiescence_move_limit(const Node& node) {
    return node.move_count >= 3 && !(node.is_threatened && node.has_only_pawns);
}

/// Quiescence search tries a noisy move that wins no material, such as a king's step towards the
/// midline, only in its first two plies.
inline bool is_too_deep_for_threats(const Node& node) { return node.depth <= -2; }

// History bonuses, score adjustments and aspiration windows

inline int history_bonus(int depth) {
    return param::history_bonus_per_ply * (2 * std::min(depth, 10) - 1) / 2;
}

/// The history bonus for the opponent's last move, from the change in static evaluation. The offset
/// cancels the tempo bonus, which passes to the other side with every move.
/// Elo: +11, +5.
inline int eval_change_bonus(Score eval_change) {
    return std::clamp(param::eval_change_offset - eval_change, -150, 150) *
           param::eval_change_factor;
}

/// An advantage shrinks as the fifty-move rule gets nearer.
inline Score scale_by_halfmove_clock(Score static_eval, int halfmove_clock) {
    return static_eval * (256 - std::min(halfmove_clock, fifty_move_limit)) / 256;
}

/// The score of a tablebase win that is `overrun` plies too long for the fifty-move rule. The
/// smaller the overrun, the likelier a capture or a mistake is to make it a real win.
inline Score cursed_win_score(int overrun) { return std::max(1, 45 - (overrun >> 1)); }

/// Half the width of the first aspiration window.
/// Elo: +38, +60 (rough).
inline Score aspiration_width(Score guess) {
    return param::aspiration_window + guess * guess / 12000;
}

}  // namespace riposte::selectivity
