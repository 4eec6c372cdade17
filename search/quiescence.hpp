// Internal: plays out captures and threats at the horizon, so that only calm positions are judged.
#pragma once

#include "search/tree.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
Score Tree<Evaluator>::quiesce_node(const Site& site, Node node) {
    if (const auto score = enter(site, node)) return *score;
    if (probe(site, node)) return node.hashed.score;

    // Unless threatened, the actor may decline every capture and keep the evaluation.
    evaluate(site, node);
    if (!node.is_threatened) {
        node.best_score = node.estimate;
        if (node.best_score >= node.beta) {
            if (node.hashed.evaluation == no_score) store(site, node, {});
            return node.best_score;
        }
        node.alpha = std::max(node.alpha, node.best_score);
    }

    quiesce_actions(site, node);
    if (is_stopped_) return draw_score;
    if (node.is_threatened && node.action_count == 0) return score_if_stuck(site, node);
    store(site, node,
          {.action = node.best_action,
           .score = node.best_score,
           .bound = node.best_score >= node.beta ? Bound::lower : Bound::upper});
    return node.best_score;
}

template <GameEvaluator Evaluator>
void Tree<Evaluator>::quiesce_actions(const Site& site, Node& node) {
    constexpr int most_captures = 3;
    node.continuations = path_.continuations(node.ply);
    Picker picker = picker_for(site, node);
    if (!node.is_threatened) picker.keep_to_exchanges(-margin::affordable_loss);
    while (const Action action = picker.next()) {
        if (!is_loss(node.best_score) && node.action_count >= most_captures) break;
        if constexpr (HintingEvaluator<Evaluator>) {
            if (selectivity::is_too_late_for_threats(node) &&
                evaluator_.only_threatens(site.position, action)) {
                continue;
            }
        }
        if (!node.is_threatened) {
            const Score hope =
                node.evaluation + margin::positional_gain + evaluator_.gain(site.position, action);
            if (hope <= node.alpha) {
                node.best_score = std::max(node.best_score, hope);
                continue;
            }
        }
        ++node.action_count;
        const Site child =
            play(site, node.ply, action, Rules::history_index(site.position, action));
        const Score score =
            search_child(site, child, node, node.depth - 1, node.alpha, node.beta, false);
        if (is_stopped_ || accept(node, action, score)) break;
        // One way out of the threat is enough; better ones are for the main search to find.
        if (node.is_threatened && !is_loss(node.best_score)) picker.keep_to_exchanges(0);
    }
}

}  // namespace riposte
