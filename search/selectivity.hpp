// Internal: the margins and formulas that decide what is pruned, reduced and rewarded.
#pragma once

#include "search/hash_table.hpp"
#include "search/history.hpp"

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
    const int margin = 75 * (node.depth - (node.is_improving ? 1 : 0));
    return node.depth <= 8 && node.estimate - std::max(margin, 20) >= node.beta;
}

/// So far behind that only a capture could help.
inline bool is_far_below_alpha(const Node& node) {
    return node.depth <= 4 && node.estimate + 260 * node.depth <= node.alpha;
}

inline bool deserves_pass(const Node& node) {
    return node.depth >= 3 && node.estimate >= node.beta &&
           node.evaluation + 20 * node.depth >= node.beta + 120;
}

inline int depth_after_pass(const Node& node) {
    const int reduction = 4 + node.depth / 3 + std::min((node.estimate - node.beta) / 200, 3);
    return std::max(node.depth - reduction, 0);
}

inline bool must_verify_pass(const Node& node) { return node.depth >= 12; }

inline Score capture_cutoff_target(const Node& node) {
    return node.beta + (node.is_improving ? 160 : 210);
}

inline int base_reduction(const Node& node, const Candidate& candidate) {
    const int product =
        logarithms[std::min(node.depth, 63)] * logarithms[std::min(node.action_count, 63)];
    return candidate.is_noisy ? 200 + product / 14 : 850 + product / 10;
}

/// Whether this and all later quiet actions come too late in the order, or too far behind.
inline bool are_quiets_futile(const Node& node, int reduced_depth) {
    const int enough = (3 + node.depth * node.depth) / (node.is_improving ? 1 : 2);
    return node.action_count > enough || (!node.is_threatened && reduced_depth <= 8 &&
                                          node.evaluation + 110 + 95 * reduced_depth <= node.alpha);
}

/// Unless its history has brought it near the front.
inline bool is_lost_in_the_crowd(const Node& node, const Candidate& candidate) {
    return candidate.is_aimless && !node.is_threatened && node.action_count > 3 + 2 * node.depth;
}

inline bool has_hopeless_history(const Node& node, const Candidate& candidate) {
    return node.depth <= 5 && candidate.history < -4500 * node.depth;
}

/// An action that loses more than this in its exchange is not searched.
inline Score exchange_floor(const Node& node, const Candidate& candidate, bool is_forcing,
                            int reduced_depth) {
    return is_forcing ? -95 * node.depth - candidate.history / 64
                      : -22 * reduced_depth * reduced_depth;
}

inline bool may_be_singular(const Node& node) {
    return node.depth >= 6 && !node.excluded && node.hashed.depth >= node.depth - 3 &&
           node.hashed.is_at_least(node.hashed.score) && !is_decisive(node.hashed.score);
}

/// How many plies shallower a late action is tried first.
inline int reduction(const Node& node, const Candidate& candidate, bool threatens) {
    int amount = base_reduction(node, candidate) - candidate.history / 12;
    if (node.expects_cutoff) amount += 3 * one_ply / 2;
    if (!node.is_improving) amount += 2 * one_ply / 3;
    if (node.was_principal()) amount -= one_ply;
    if (node.is_principal) amount -= one_ply / 3;
    if (candidate.is_aimless) amount += one_ply;
    if (threatens) amount -= one_ply;
    return amount / one_ply;
}

/// Threats and their answers could go on for ever, so quiescence tries them only at first.
inline bool is_too_late_for_threats(const Node& node) {
    return node.depth <= -2 && !is_loss(node.best_score);
}

inline int history_bonus(int depth) { return std::min(220 * depth - 100, 2000); }

}  // namespace selectivity
}  // namespace riposte
