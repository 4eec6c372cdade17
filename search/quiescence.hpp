// Internal: plays out captures and threats at the horizon, so that only calm positions are judged.
#pragma once

#include "search/searcher.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
Score Tree<Evaluator>::quiesce_node(const Site& site, Node& node) {
    if (const auto score = enter(site, node)) return *score;
    if (probe(site, node)) return node.hashed.score;

    // Threats can breed threats without end, so each search from the horizon has a budget.
    if (node.depth == 0) quiescence_end_ = nodes() + margin::quiescence_nodes;
    if (is_quiescence_spent()) return guess_score(site, node);

    // Stand pat: unless threatened, the actor may decline every capture and keep the evaluation.
    evaluate(site, node);
    if (!node.is_threatened) {
        node.best_score = node.estimate;
        if (node.best_score >= node.beta) {
            keep_evaluation(site, node);
            return selectivity::tempered(node.best_score, node.beta);
        }
        node.alpha = std::max(node.alpha, node.best_score);
    }

    quiesce_actions(site, node);
    if (is_stopped_) return draw_score;
    if (node.is_threatened && node.action_count == 0) return score_if_stuck(site, node);
    if (is_quiescence_spent()) {
        // A defence may be among the actions that were not reached.
        return is_loss(node.best_score) ? guess_score(site, node) : node.best_score;
    }
    store(site, node,
          {.action = node.best_action,
           .score = node.best_score,
           .bound = node.best_score >= node.beta ? Bound::lower : Bound::upper});
    return node.best_score;
}

template <GameEvaluator Evaluator>
Score Tree<Evaluator>::guess_score(const Site& site, const Node& node) {
    if (node.is_threatened && site.freedom() == 0) return score_if_stuck(site, node);
    path_.line(node.ply).clear();
    if (node.table_guess != no_score) return node.table_guess;
    return clamp_evaluation(evaluator_.evaluate(site.position, node.ply));
}

template <GameEvaluator Evaluator>
void Tree<Evaluator>::quiesce_actions(const Site& site, Node& node) {
    note_circumstances(site, node, node.is_threatened ? site.turn.attacked() : 0);
    Picker picker = picker_for(site, node);
    if (!node.is_threatened) {
        picker.keep_to_exchanges(-margin::affordable_loss);
        // A mating attack starts at the horizon or goes on after a check; it is rare elsewhere.
        if (node.depth == 0 || path_[node.ply - 1].evaluation == no_score) picker.add_forcing();
    }
    while (const Action action = picker.next()) {
        if (prune_at_horizon(site, node, action)) continue;
        ++node.action_count;
        const Site child =
            play(site, node.ply, action, Rules::history_index(site.position, action));
        const Score score =
            search_child(site, child, node, node.depth - 1, node.alpha, node.beta, false);
        if (is_stopped_ || accept(node, action, score) || is_quiescence_spent()) break;
        if (is_loss(node.best_score)) continue;
        // One way out of the threat is enough; better ones are for the main search to find.
        if (node.is_threatened && !node.has_only_pawns) picker.keep_to_exchanges(0);
        if (!CheckingEvaluator<Evaluator> && selectivity::has_captured_enough(node)) break;
    }
}

template <GameEvaluator Evaluator>
bool Tree<Evaluator>::prune_at_horizon(const Site& site, Node& node, Action action) const {
    if (is_loss(node.best_score)) return false;
    if constexpr (HintingEvaluator<Evaluator>) {
        if (selectivity::is_too_late_for_threats(node) &&
            evaluator_.only_threatens(site.position, action)) {
            return true;
        }
    }
    if (node.is_threatened) return selectivity::has_captured_enough(node);
    // Here a small capture can turn a loss into a dead draw.
    if (node.has_only_pawns) return false;

    // Delta pruning: even with its victim, the capture stays below alpha. If it is a mere trade,
    // the victim does not count, unless it may decide the game.
    const Score without_gain = node.evaluation + margin::positional_gain;
    const Score gain = evaluator_.gain(site.position, action);
    const bool is_mere_trade = without_gain < node.alpha && node.alpha < without_gain + gain &&
                               gain < deciding_gain &&
                               !evaluator_.exchange_reaches(site.position, action, 1);
    const Score hope = is_mere_trade ? without_gain : without_gain + gain;
    const bool is_promising = hope > node.alpha && !selectivity::has_captured_enough(node);
    if (is_promising || is_forcing<Evaluator>(site, action)) return false;
    if (hope <= node.alpha) node.best_score = std::max(node.best_score, hope);
    return true;
}

}  // namespace riposte
