// Internal: the formulas that decide what is pruned, reduced, extended and rewarded.
//
// Each is a bet that the evaluation is about right. Around a cornered king, or with few actions to
// choose from, it is often far off, so there the bets are smaller.
#pragma once

#include "search/margins.hpp"
#include "search/node.hpp"

namespace riposte::selectivity {

/// Reductions are summed in fractions of a ply.
inline constexpr int one_ply = 1024;

/// The natural logarithm in 64ths, to within a few percent and with no floating point.
inline constexpr auto logarithms = [] {
    std::array<int, 64> table{};
    int sum = 0;
    for (int n = 2; n < 64; ++n) table[n] = (sum += 132000 / (2 * n - 1)) >> 10;
    return table;
}();

// Pruning a node

/// A reduction was a guess about an action, and the evaluation after it is the first check of that.
inline int depth_in_hindsight(const Node& node, int reduction) {
    if (!node.swing || node.excluded) return 0;
    if (reduction >= 3 && *node.swing < 0) return 1;
    return -int{reduction >= 2 && node.depth >= 2 && *node.swing > margin::swing_to_reduce};
}

/// A guess that is far above beta is less sure than it looks.
inline Score tempered(Score guess, Score beta) {
    return is_decisive(beta) ? guess : (guess + beta) / 2;
}

/// So is a cutoff, and the more so the shallower its search was.
inline Score tempered_result(const Node& node) {
    const bool stands = node.ply == 0 || node.best_score < node.beta ||
                        is_decisive(node.best_score) || is_decisive(node.beta);
    return stands ? node.best_score : (node.best_score * node.depth + node.beta) / (node.depth + 1);
}

/// With so few actions, all may be worse than none.
inline bool may_be_in_zugzwang(int freedom) { return freedom <= margin::zugzwang_freedom; }

/// So far ahead that no reply within the depth is likely to bring the score back. An evaluation
/// that needed much correction is trusted less.
inline bool allows_reverse_futility(const Node& node) {
    const int lead = margin::safe_lead_per_ply * (node.depth - (node.is_improving ? 1 : 0)) +
                     weighed(std::abs(node.correction), margin::doubt_weight);
    return node.depth <= 8 && !node.is_cornered && !node.was_principal() &&
           node.estimate - std::max(lead, margin::least_safe_lead) >= node.beta;
}

/// So far behind that only a capture could help.
inline bool allows_razoring(const Node& node) {
    return node.depth <= 4 && !node.has_cornered && !node.has_only_pawns &&
           node.estimate + margin::hopeless_gap_per_ply * node.depth <= node.alpha;
}

/// For a cornered king it takes the place of reverse futility, since it sees a threat of mate.
inline bool allows_null_move(const Node& node) {
    return (node.depth >= 3 || node.is_cornered) && node.estimate >= node.beta &&
           node.evaluation + 20 * node.depth >= node.beta + margin::lead_to_pass;
}

inline int null_move_depth(const Node& node) {
    const int for_lead = node.is_cornered ? 0 : std::min((node.estimate - node.beta) / 200, 3);
    return std::max(node.depth - 4 - node.depth / 3 - for_lead, 0);
}

inline bool must_verify_null_move(const Node& node) { return node.depth >= 12; }

inline Score probcut_beta(const Node& node) {
    return node.beta + margin::capture_cutoff_lead - (node.is_improving ? 50 : 0);
}

inline bool allows_probcut(const Node& node) {
    return node.depth >= 5 &&
           (node.hashed.bound == Bound::none || node.hashed.score >= probcut_beta(node));
}

inline int probcut_depth(const Node& node) { return node.depth - 4; }

/// With no hashed action the order is poor: search shallower now, and well next time.
inline int internal_iterative_reduction(const Node& node) {
    return int{node.depth >= 4 && !node.hashed.action &&
               (node.is_principal || node.expects_cutoff)};
}

// Pruning an action

inline int base_reduction(const Node& node, const Candidate& candidate) {
    const int product =
        logarithms[std::min(node.depth, 63)] * logarithms[std::min(node.action_count, 63)];
    return candidate.is_noisy
               ? margin::noisy_reduction + product * margin::noisy_reduction_growth / one_ply
               : margin::quiet_reduction + product * margin::quiet_reduction_growth / one_ply;
}

/// About how deep an action would be searched, which says how much it could still turn round.
inline int likely_depth(const Node& node, const Candidate& candidate) {
    const int reduction = base_reduction(node, candidate) -
                          weighed(candidate.history, margin::pruning_history_weight);
    return std::max(node.depth - 1 - reduction / one_ply, 0);
}

/// Until some action is known not to lose, any of them could be the only defence. The few steps of
/// an ending are all searched too.
inline bool may_prune_actions(const Node& node) {
    return node.ply > 0 && !is_loss(node.best_score) && !node.has_only_pawns;
}

/// A check with so few answers is searched whatever it costs.
inline bool is_exempt_from_pruning(const Candidate& candidate) { return candidate.replies <= 2; }

/// This and all later quiet actions come too late in the order.
inline bool allows_late_move_pruning(const Node& node) {
    const int enough =
        margin::enough_actions + weighed(node.depth * node.depth, margin::enough_actions_weight);
    return node.action_count > (node.is_improving ? enough : enough / 2);
}

/// The most that a quiet action is likely to reach.
inline Score idle_hope(const Node& node, int reduced_depth) {
    return node.evaluation + margin::futile_gap + margin::futile_gap_per_ply * reduced_depth;
}

inline int deepest_idle_search(const Node& node) { return std::max(node.depth - 2, 0); }

/// Too far behind for a quiet action, unless it has the depth to close in on a cornered king.
inline bool allows_futility_pruning(const Node& node, int reduced_depth) {
    return !node.is_threatened && reduced_depth <= (node.has_cornered ? 0 : 8) &&
           idle_hope(node, reduced_depth) <= node.alpha;
}

/// Whatever their history, so that they need not even be listed.
inline bool has_no_use_for_idle_actions(const Node& node) {
    return may_prune_actions(node) && allows_futility_pruning(node, deepest_idle_search(node));
}

inline bool allows_capture_futility(const Node& node, Score gain, int reduced_depth) {
    const Score gap = margin::futile_capture_gap * (1 + reduced_depth);
    return !node.is_threatened && reduced_depth < margin::futile_capture_depth &&
           node.evaluation + gain + gap <= node.alpha;
}

/// Unless its history has brought it near the front.
inline bool is_lost_in_the_crowd(const Node& node, const Candidate& candidate) {
    return candidate.is_aimless && !node.is_threatened && node.action_count > 3 + 2 * node.depth;
}

inline bool allows_history_pruning(const Node& node, const Candidate& candidate) {
    return node.depth <= 5 && candidate.history < -margin::hopeless_history_per_ply * node.depth;
}

/// An action that loses more than this in its static exchange is not searched.
inline Score see_pruning_floor(const Node& node, const Candidate& candidate, int reduced_depth) {
    return candidate.is_idle()
               ? -margin::quiet_loss_per_ply * reduced_depth * reduced_depth
               : -margin::forcing_loss_per_ply * node.depth - candidate.history / 64;
}

// Extensions

/// Or the tree might never end.
inline bool allows_extensions(const Node& node, int root_depth) {
    return node.ply < 2 * root_depth;
}

inline bool may_be_singular(const Node& node) {
    return node.ply > 0 && node.depth >= margin::singular_depth && !node.excluded &&
           node.hashed.depth >= node.depth - 3 && node.hashed.is_at_least(node.hashed.score) &&
           !is_decisive(node.hashed.score);
}

/// Too shallow for a test, but the position looks bad and yet one action has held it.
inline bool seems_singular(const Node& node) {
    return node.depth < margin::singular_depth && node.expects_cutoff && !node.is_threatened &&
           node.hashed.bound == Bound::lower &&
           node.evaluation + margin::singular_deficit <= node.alpha;
}

/// The hashed action is singular if all others stay below this.
inline Score singular_beta(const Node& node) {
    return node.hashed.score - weighed(node.depth, margin::singular_gap_weight);
}

/// `others` is the best score of the other actions. If they are good too, it is a reduction.
inline int singular_extension(const Node& node, Score others) {
    const Score gap = singular_beta(node) - others;
    if (gap <= 0) return node.hashed.score >= node.beta || node.expects_cutoff ? -2 : 0;
    if (node.is_principal || gap <= margin::doubly_singular_gap) return 1;
    return !node.hashed_is_noisy && gap > margin::triply_singular_gap ? 3 : 2;
}

inline int one_reply_extension(const Candidate& candidate) { return int{candidate.replies <= 1}; }

/// Where quiescence follows no checks, a safe threat near the horizon costs no depth.
inline bool may_extend_threat(const Node& node, int child_depth, int root_depth) {
    return node.depth <= 2 && child_depth < node.depth && allows_extensions(node, root_depth);
}

// Reductions

inline bool allows_late_move_reduction(const Node& node) {
    return node.depth >= 2 && node.action_count > (node.ply == 0 ? 2 : 1);
}

/// How many plies shallower a late action is tried first. `replies` is the opponent's freedom.
inline int late_move_reduction(const Node& node, const Candidate& candidate, bool threatens,
                               int replies, int refuted_siblings) {
    constexpr int usual_replies = 24;
    int amount = base_reduction(node, candidate) -
                 weighed(candidate.history, margin::reduction_history_weight);
    if (node.expects_cutoff) amount += margin::expected_cutoff_reduction;
    if (!node.is_improving) amount += margin::worsening_reduction;
    if (node.hashed_is_noisy && !candidate.is_noisy) amount += margin::hashed_capture_reduction;
    if (refuted_siblings > 2) amount += margin::refuted_siblings_reduction;
    amount -= std::abs(node.correction) * margin::doubt_relief;
    if (node.was_principal()) amount -= margin::once_principal_relief;
    if (node.is_principal) amount -= margin::principal_relief;
    if (node.ply == 0 && !node.is_crowded) amount -= margin::root_relief;
    if (candidate.is_aimless) amount += one_ply;
    if (threatens) amount -= margin::threat_relief;
    amount -= weighed(logarithms[usual_replies] - logarithms[std::min(replies, usual_replies)],
                      margin::few_replies_relief);
    return amount / one_ply;
}

/// Once an action has raised alpha, the rest are less likely to.
inline int reduction_after_improvement(const Node& node) {
    return int{node.ply > 0 && node.depth > 2 && node.depth < 14 && !is_decisive(node.best_score)};
}

/// After a reduced search has succeeded: a ply more if it did so by far, and one less if barely.
inline int depth_to_confirm(const Node& node, int depth, Score score) {
    const Score lead = score - node.best_score;
    return depth + int{lead > margin::lead_to_deepen + 2 * depth} - int{lead < 8};
}

// Quiescence

inline bool has_captured_enough(const Node& node) {
    return node.action_count >= 3 && !(node.is_threatened && node.has_only_pawns);
}

/// Threats and their answers could go on for ever, so quiescence tries them only at first.
inline bool is_too_late_for_threats(const Node& node) { return node.depth <= -2; }

// Histories and windows

inline int history_bonus(int depth) {
    return margin::bonus_per_ply * (2 * std::min(depth, 10) - 1) / 2;
}

/// Even a good action gives the opponent the turn, which is worth something.
inline int bonus_for_swing(Score swing) {
    return std::clamp(margin::usual_swing - swing, -150, 150) * margin::swing_bonus;
}

/// An advantage fades as the fifty-move rule nears.
inline Score faded(Score evaluation, int halfmove_clock) {
    return evaluation * (256 - std::min(halfmove_clock, fifty_move_limit)) / 256;
}

/// A win that is `overrun` plies too long for the fifty-move rule is no win, but the nearer it is,
/// the likelier a capture or a slip is to make it one.
inline Score doubtful_win(int overrun) { return std::max(1, 45 - (overrun >> 1)); }

/// How far the first aspiration window reaches on each side of the last score.
inline Score aspiration_width(Score guess) { return margin::first_window + guess * guess / 12000; }

}  // namespace riposte::selectivity
