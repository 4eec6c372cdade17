// Internal: when the search updates its move ordering histories, and by how much.
#pragma once

#include "search/searcher.hpp"

namespace riposte {

/// Gives a bonus to the move that caused a beta cutoff, and a malus to those searched before it.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::update_histories_on_cutoff(const NodeState& state, const Node& node,
                                                     const MoveInfo& best,
                                                     const SearchedMoves& searched) {
    const auto update = [&](const MoveInfo& move, int amount) {
        if (move.is_noisy) {
            const Score gain = evaluator_.gain(state.position, move.action);
            thread_data_.history.update_capture_history(move.history_index, gain, amount);
        } else if (!best.is_noisy) {
            thread_data_.history.update_quiet_histories(stack_[node.ply].history_context,
                                                        move.action, move.history_index, amount);
        }
    };
    const int bonus = selectivity::history_bonus(node.depth);
    update(best, bonus);
    const int malus = weighted(bonus, param::history_malus_weight);
    for (std::size_t i = 0; i < searched.size; ++i) update(searched.moves[i], -malus);
    if (!best.is_noisy) stack_[node.ply].killer = best.action;
}

/// Updates the continuation history of a reduced move that was searched again. Elo: +11, +2.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::update_history_after_re_search(const Node& node, const MoveInfo& move,
                                                         int depth, bool beats_alpha) {
    if (move.is_noisy) return;
    const int bonus = selectivity::history_bonus(depth);
    History::update_continuation_history(stack_[node.ply].history_context, move.history_index,
                                         beats_alpha ? bonus : -bonus / 2);
}

/// This node failed low, so the previous move gets a bonus if it was quiet. Elo: -5, +4.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::update_history_on_fail_low(const Node& node) {
    const SearchStack::Frame& parent = stack_[node.ply - 1];
    if (!parent.is_quiet || parent.actor == stack_[node.ply].actor) return;
    thread_data_.history.update_quiet_histories(
        parent.history_context, parent.action, parent.history_index,
        weighted(selectivity::history_bonus(node.depth), param::fail_low_bonus_weight));
}

/// Gives the previous quiet move a bonus or a malus by how it changed the static evaluation.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::update_history_from_eval(const Node& node) {
    const SearchStack::Frame& parent = stack_[node.ply - 1];
    if (!parent.is_quiet || !node.eval_change || node.excluded_move) return;
    thread_data_.history.update_main_history(parent.history_context, parent.action,
                                             selectivity::eval_change_bonus(*node.eval_change));
}

}  // namespace riposte
