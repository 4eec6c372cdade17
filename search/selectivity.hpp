// Internal: the formulas that decide what is pruned, reduced and rewarded.
#pragma once

#include "search/hash_table.hpp"
#include "search/history.hpp"
#include "search/margins.hpp"

namespace riposte {

/// What is known of a node while its actions are searched.
struct Node {
    int ply;
    /// In quiescence it counts down from 0.
    int depth;
    Score alpha;
    Score beta;
    /// The parent needs this node to fail high, and expects it to.
    bool expects_cutoff = false;
    /// Left out to see whether any other action comes close.
    Action excluded{};

    bool is_principal = beta - alpha > 1;
    bool is_threatened = false;
    HashEntry hashed = {};
    Score raw_evaluation = no_score;
    /// With the learned correction.
    Score evaluation = no_score;
    /// The evaluation, or the hashed score where that is a better guess.
    Score estimate = no_score;
    /// The actor stands better than at their last turn.
    bool is_improving = false;
    bool hashed_is_noisy = false;
    Continuations continuations = {};

    int action_count = 0;
    Score best_score = -infinite_score;
    Action best_action{};

    bool was_principal() const { return is_principal || hashed.was_principal; }
    Bound bound() const {
        if (best_score >= beta) return Bound::lower;
        return is_principal && best_action ? Bound::exact : Bound::upper;
    }
};

/// What is known of an action before it is played.
struct Candidate {
    Action action;
    int index;
    bool is_noisy;
    /// One of a crowd of quiet actions that are nearly all alike.
    bool is_aimless;
    int history;
};

namespace selectivity {

/// Reductions are summed in fractions of a ply.
inline constexpr int one_ply = 1024;

/// The natural logarithm in 64ths, to within a few percent and with no floating point.
inline constexpr auto logarithms = [] {
    std::array<int, 64> table{};
    int sum = 0;
    for (int n = 2; n < 64; ++n) table[n] = (sum += 132000 / (2 * n - 1)) >> 10;
    return table;
}();

/// So far ahead that no reply within the depth is likely to bring the score back.
inline bool is_safely_above_beta(const Node& node) {
    const int lead = margin::safe_lead_per_ply * (node.depth - (node.is_improving ? 1 : 0));
    return node.depth <= 8 && node.estimate - std::max(lead, margin::least_safe_lead) >= node.beta;
}

/// So far behind that only a capture could help.
inline bool is_far_below_alpha(const Node& node) {
    return node.depth <= 4 &&
           node.estimate + margin::hopeless_gap_per_ply * node.depth <= node.alpha;
}

inline bool deserves_pass(const Node& node) {
    return node.depth >= 3 && node.estimate >= node.beta &&
           node.evaluation + 20 * node.depth >= node.beta + margin::lead_to_pass;
}

inline int depth_after_pass(const Node& node) {
    const int reduction = 4 + node.depth / 3 + std::min((node.estimate - node.beta) / 200, 3);
    return std::max(node.depth - reduction, 0);
}

inline bool must_verify_pass(const Node& node) { return node.depth >= 12; }

inline Score capture_cutoff_target(const Node& node) {
    return node.beta + margin::capture_cutoff_lead - (node.is_improving ? 50 : 0);
}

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

/// Whether this and all later quiet actions come too late in the order, or too far behind.
inline bool are_quiets_futile(const Node& node, int reduced_depth) {
    const int enough =
        margin::enough_actions + weighed(node.depth * node.depth, margin::enough_actions_weight);
    if (node.action_count > (node.is_improving ? enough : enough / 2)) return true;
    const Score gap = margin::futile_gap + margin::futile_gap_per_ply * reduced_depth;
    return !node.is_threatened && reduced_depth <= 8 && node.evaluation + gap <= node.alpha;
}

inline bool is_capture_futile(const Node& node, Score gain, int reduced_depth) {
    const Score gap = margin::futile_capture_gap * (1 + reduced_depth);
    return !node.is_threatened && reduced_depth < margin::futile_capture_depth &&
           node.evaluation + gain + gap <= node.alpha;
}

/// Unless its history has brought it near the front.
inline bool is_lost_in_the_crowd(const Node& node, const Candidate& candidate) {
    return candidate.is_aimless && !node.is_threatened && node.action_count > 3 + 2 * node.depth;
}

inline bool has_hopeless_history(const Node& node, const Candidate& candidate) {
    return node.depth <= 5 && candidate.history < -margin::hopeless_history_per_ply * node.depth;
}

/// An action that loses more than this in its exchange is not searched.
inline Score exchange_floor(const Node& node, const Candidate& candidate, bool is_forcing,
                            int reduced_depth) {
    return is_forcing ? -margin::forcing_loss_per_ply * node.depth - candidate.history / 64
                      : -margin::quiet_loss_per_ply * reduced_depth * reduced_depth;
}

inline bool may_be_singular(const Node& node) {
    return node.depth >= margin::singular_depth && !node.excluded &&
           node.hashed.depth >= node.depth - 3 && node.hashed.is_at_least(node.hashed.score) &&
           !is_decisive(node.hashed.score);
}

/// The hashed action is singular if all others stay below this.
inline Score singular_bar(const Node& node) {
    return node.hashed.score - weighed(node.depth, margin::singular_gap_weight);
}

/// How many plies shallower a late action is tried first.
inline int reduction(const Node& node, const Candidate& candidate, bool threatens) {
    int amount = base_reduction(node, candidate) -
                 weighed(candidate.history, margin::reduction_history_weight);
    if (node.expects_cutoff) amount += margin::expected_cutoff_reduction;
    if (!node.is_improving) amount += margin::worsening_reduction;
    if (node.hashed_is_noisy && !candidate.is_noisy) amount += margin::hashed_capture_reduction;
    if (node.was_principal()) amount -= margin::once_principal_relief;
    if (node.is_principal) amount -= margin::principal_relief;
    if (candidate.is_aimless) amount += one_ply;
    if (threatens) amount -= margin::threat_relief;
    return amount / one_ply;
}

/// After a reduced search has succeeded: a ply more if it did so by far, and one less if barely.
inline int depth_to_confirm(const Node& node, int depth, Score score) {
    const Score lead = score - node.best_score;
    return depth + int{lead > margin::lead_to_deepen + 2 * depth} - int{lead < 8};
}

/// Threats and their answers could go on for ever, so quiescence tries them only at first.
inline bool is_too_late_for_threats(const Node& node) {
    return node.depth <= -2 && !is_loss(node.best_score);
}

inline int history_bonus(int depth) {
    return margin::bonus_per_ply * (2 * std::min(depth, 10) - 1) / 2;
}

}  // namespace selectivity
}  // namespace riposte
