// Internal: quiescence search. It plays out captures and threats, so that only quiet positions are
// evaluated.
#pragma once

#include "search/searcher.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
Score Searcher<Evaluator>::quiescence_search(const NodeState& state, Node& node) {
    assert(node.depth <= 0 && node.ply > 0);
    if (const auto score = enter_node(state, node)) return *score;
    if (probe_tt(state, node)) return node.tt_entry.score;

    // Threats and their answers can go on for ever, so each quiescence search has a node budget.
    if (node.depth == 0) quiescence_node_limit_ = nodes() + param::quiescence_nodes;
    if (is_quiescence_over_budget()) return score_without_search(state, node);

    // Stand pat: unless threatened, the side to move may decline every capture.
    compute_static_eval(state, node);
    if (!node.is_threatened) {
        node.best_score = node.eval;
        if (node.best_score >= node.beta) {
            cache_static_eval(state, node);
            return selectivity::blend_with_beta(node.best_score, node.beta);
        }
        node.alpha = std::max(node.alpha, node.best_score);
    }

    quiescence_moves(state, node);
    if (is_stopped_) return draw_score;
    if (node.is_threatened && node.move_count == 0) return score_without_moves(state, node);
    if (is_quiescence_over_budget()) {
        // A loss is not proven, since a move that was not searched may be the defence.
        return is_loss(node.best_score) ? score_without_search(state, node) : node.best_score;
    }
    store_in_tt(state, node,
                {.action = node.best_action,
                 .score = node.best_score,
                 .bound = node.best_score >= node.beta ? Bound::lower : Bound::upper});
    return node.best_score;
}

/// The score of a node when the node budget is used up.
template <GameEvaluator Evaluator>
Score Searcher<Evaluator>::score_without_search(const NodeState& state, const Node& node) {
    if (node.is_threatened && state.legal_move_count() == 0)
        return score_without_moves(state, node);
    stack_.pv(node.ply).clear();
    if (node.tablebase_eval != no_score) return node.tablebase_eval;
    return clamp_evaluation(evaluator_.evaluate(state.position, node.ply));
}

template <GameEvaluator Evaluator>
void Searcher<Evaluator>::quiescence_moves(const NodeState& state, Node& node) {
    set_history_context(state, node, node.is_threatened ? state.generator.attacked() : 0);
    MovePicker picker = make_move_picker(state, node);
    if (!node.is_threatened) {
        picker.only_captures_above(-param::good_capture_see_margin);
        // Checks with at most one reply are tried at the first ply and after an evasion.
        if (node.depth == 0 || stack_[node.ply - 1].static_eval == no_score)
            picker.include_forcing_checks();
    }
    while (const Action action = picker.next()) {
        if (prune_in_quiescence(state, node, action)) continue;
        ++node.move_count;
        const NodeState child =
            make_move(state, node.ply, action, Rules::history_index(state.position, action));
        const Score score =
            search_child(state, child, node, node.depth - 1, node.alpha, node.beta, false);
        if (is_stopped_ || update_best(node, action, score) || is_quiescence_over_budget()) break;
        if (is_loss(node.best_score)) continue;
        // One quiet evasion is enough. The main search finds the better ones.
        if (node.is_threatened && !node.has_only_pawns) picker.only_captures_above(0);
        if (!CheckAwareEvaluator<Evaluator> && selectivity::has_reached_quiescence_move_limit(node))
            break;
    }
}

/// Returns whether to skip the move. Delta pruning may raise `node.best_score`.
template <GameEvaluator Evaluator>
bool Searcher<Evaluator>::prune_in_quiescence(const NodeState& state, Node& node,
                                              Action action) const {
    if (is_loss(node.best_score)) return false;
    if constexpr (NoisyThreatEvaluator<Evaluator>) {
        if (selectivity::is_too_deep_for_threats(node) &&
            evaluator_.only_threatens(state.position, action)) {
            return true;
        }
    }
    if (node.is_threatened) return selectivity::has_reached_quiescence_move_limit(node);
    // In a pawn endgame even a small capture can turn a loss into a draw.
    if (node.has_only_pawns) return false;

    // Delta pruning: skip a capture that stays below alpha even with its victim's value. In an even
    // trade the victim does not count, unless its capture may decide the game.
    const Score futility_base = node.static_eval + param::delta_pruning_margin;
    const Score gain = evaluator_.gain(state.position, action);
    const bool is_even_trade = futility_base < node.alpha && node.alpha < futility_base + gain &&
                               gain < decisive_gain &&
                               !evaluator_.see_ge(state.position, action, 1);
    const Score futility = is_even_trade ? futility_base : futility_base + gain;
    const bool is_promising =
        futility > node.alpha && !selectivity::has_reached_quiescence_move_limit(node);
    if (is_promising || is_forcing<Evaluator>(state, action)) return false;
    if (futility <= node.alpha) node.best_score = std::max(node.best_score, futility);
    return true;
}

}  // namespace riposte
