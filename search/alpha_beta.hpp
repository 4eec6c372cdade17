// Internal: the principal-variation search, step by step.
#pragma once

#include "search/searcher.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
Score Searcher<Evaluator>::search_node(const NodeState& state, Node& node) {
    // 1. The game may be over, or the answer known from an earlier visit.
    if (const auto score = enter_node(state, node)) return *score;
    if (probe_tt(state, node)) {
        if (node.tt_entry.score >= node.beta) update_history_on_tt_cutoff(node);
        return node.tt_entry.score;
    }

    // 2. A static guess steers all the pruning below.
    compute_static_eval(state, node);
    if (!node.is_threatened) cache_static_eval(state, node);
    prepare_node(state, node);
    update_history_from_eval(node);
    node.depth +=
        selectivity::hindsight_adjustment(node, std::exchange(stack_[node.ply - 1].reduction, 0));

    // 3. Far from the window, something cheaper than a full search decides.
    if (!node.pv_node && !node.is_threatened && !node.excluded_move) {
        if (const auto score = prune_node(state, node)) return *score;
    }

    // 4. Search the actions.
    node.depth -= selectivity::internal_iterative_reduction(node);
    if (const auto score = search_moves(state, node)) return *score;
    if (node.move_count == 0)
        return node.excluded_move ? node.alpha : score_without_moves(state, node);

    // 5. Keep what was found, unless actions were left out.
    if (node.excluded_move) return node.best_score;
    node.best_score = selectivity::blended_fail_high_score(node);
    store_result(state, node);
    if (!node.best_action) update_history_on_fail_low(node);
    return node.best_score;
}

template <GameEvaluator Evaluator>
OptionalScore Searcher<Evaluator>::prune_node(const NodeState& state, const Node& node) {
    if (is_decisive(node.beta)) return std::nullopt;
    // Both bets that the actor can at least keep what it has.
    const auto is_zugzwang_unlikely = [&state] {
        return !selectivity::may_be_in_zugzwang(rough_move_count(state));
    };
    if (selectivity::allows_reverse_futility(node) && is_zugzwang_unlikely()) {
        return selectivity::blend_with_beta(node.eval, node.beta);
    }
    if (selectivity::allows_razoring(node)) {
        const Score score = search(state, node.ply, 0, node.alpha, node.beta, false);
        if (score <= node.alpha) return score;
    }
    if (selectivity::allows_null_move(node) && is_zugzwang_unlikely()) {
        if (const auto score = try_null_move(state, node)) return score;
    }
    return selectivity::allows_probcut(node) ? try_probcut(state, node) : std::nullopt;
}

/// If doing nothing is good enough, some action surely is.
template <GameEvaluator Evaluator>
OptionalScore Searcher<Evaluator>::try_null_move(const NodeState& state, const Node& node) {
    if (!stack_[node.ply - 1].action || node.ply == null_move_verification_ply_ ||
        !Rules::may_pass(state.position)) {
        return std::nullopt;
    }
    const int depth = selectivity::null_move_depth(node);
    const Score score = search_child(state, make_move(state, node.ply, {}), node, depth, node.alpha,
                                     node.beta, !node.cut_node);
    if (score < node.beta) return std::nullopt;
    // Not so in zugzwang, which would stay hidden at any depth unless deep cutoffs were checked.
    if (selectivity::must_verify_null_move(node)) {
        const int outer_ply = std::exchange(null_move_verification_ply_, node.ply);
        const Score verified = search(state, node.ply, depth, node.alpha, node.beta, false);
        null_move_verification_ply_ = outer_ply;
        if (verified < node.beta) return std::nullopt;
    }
    return is_win(score) ? node.beta : score;
}

/// A capture that beats beta by a margin in a shallow search will beat it in a deep one.
template <GameEvaluator Evaluator>
OptionalScore Searcher<Evaluator>::try_probcut(const NodeState& state, const Node& node) {
    const Score target = selectivity::probcut_beta(node);
    const int shallow = selectivity::probcut_depth(node);
    if (is_decisive(target)) return std::nullopt;
    MovePicker picker = make_move_picker(state, node);
    picker.only_captures_above(target - node.static_eval);
    while (const Action action = picker.next()) {
        const NodeState child =
            make_move(state, node.ply, action, Rules::history_index(state.position, action));
        Score score = target;
        for (const int depth : {0, shallow}) {
            if (score < target) break;
            score = search_child(state, child, node, depth, target - 1, target, !node.cut_node);
        }
        if (is_stopped_) return draw_score;
        if (score >= target) {
            store_in_tt(
                state, node,
                {.action = action, .score = score, .depth = shallow + 1, .bound = Bound::lower});
            return score;
        }
    }
    return std::nullopt;
}

/// Leaves its findings in `node`, or returns a score that must not be stored.
template <GameEvaluator Evaluator>
OptionalScore Searcher<Evaluator>::search_moves(const NodeState& state, Node& node) {
    set_history_context(state, node, state.generator.attacked());
    MovePicker picker = make_move_picker(state, node);
    SearchedMoves searched;
    while (const Action action = picker.next()) {
        RootMove* const root_move = node.ply == 0 ? find_root_move(action) : nullptr;
        if (action == node.excluded_move || (node.ply == 0 && root_move == nullptr)) continue;
        ++node.move_count;
        if (root_move != nullptr && on_focus) on_focus({action, node.move_count, root_depth_});
        const MoveInfo move = describe_move(state, node, action);
        if (action == node.tt_entry.action) node.tt_move_is_noisy = move.is_noisy;
        if (prune_move(state, node, move, picker)) continue;

        int depth = node.depth - depth_cost(action);
        if (selectivity::allows_extensions(node, root_depth_)) {
            int extension = 0;
            if (action == node.tt_entry.action && selectivity::allows_singular_search(node)) {
                const Score singular_beta = selectivity::singular_beta(node);
                const Score best_other = search(state, node.ply, depth / 2, singular_beta - 1,
                                                singular_beta, node.cut_node, action);
                // Multi-cut: the node fails high even without its best action.
                if (best_other >= std::max(singular_beta, node.beta) && !is_decisive(best_other))
                    return best_other;
                extension = selectivity::singular_extension(node, best_other);
            } else if (action == node.tt_entry.action &&
                       selectivity::allows_low_depth_singular_extension(node)) {
                extension = 1;
            }
            if (extension <= 0) extension += selectivity::one_reply_extension(move);
            depth = std::max(depth + extension, 0);
        }

        const std::uint64_t nodes_before = nodes();
        const Score score = search_move(state, node, move, depth);
        if (is_stopped_) return draw_score;
        if (root_move != nullptr) {
            root_move->nodes += nodes() - nodes_before;
            update_root_move(node, *root_move, score);
        }
        if (update_best(node, action, score)) {
            ++stack_[node.ply].cutoff_count;
            update_histories_on_cutoff(state, node, move, searched);
            break;
        }
        if (action == node.best_action) {
            node.depth -= selectivity::reduction_after_raising_alpha(node);
        } else if (searched.size < searched.moves.size()) {
            searched.moves[searched.size++] = move;
        }
        if (selectivity::are_all_quiets_futile(node)) {
            picker.skip_quiet_non_checks();
            node.best_score =
                std::max(node.best_score,
                         selectivity::futility_value(node, selectivity::max_quiet_lmr_depth(node)));
        }
    }
    return std::nullopt;
}

template <GameEvaluator Evaluator>
bool Searcher<Evaluator>::prune_move(const NodeState& state, const Node& node, const MoveInfo& move,
                                     MovePicker<Evaluator>& picker) const {
    if (!selectivity::may_prune_moves(node)) return false;
    if (selectivity::is_exempt_from_pruning(move)) return false;
    const int lmr_depth = selectivity::estimated_lmr_depth(node, move);
    if (move.is_quiet_non_check()) {
        if (selectivity::allows_late_move_pruning(node) ||
            selectivity::allows_futility_pruning(node, lmr_depth)) {
            picker.skip_quiet_non_checks();
            return true;
        }
        if (selectivity::allows_no_progress_pruning(node, move)) return true;
        if (selectivity::allows_history_pruning(node, move)) return true;
        if (evaluator_.is_out_of_reach(state.position, state.generator, move.action)) return false;
    } else if (!move.is_check()) {
        const Score gain = evaluator_.gain(state.position, move.action);
        if (selectivity::allows_capture_futility(node, gain, lmr_depth)) return true;
    }
    const Score threshold = selectivity::see_pruning_threshold(node, move, lmr_depth);
    return !picker.has_passed_see(threshold) &&
           !evaluator_.exchange_reaches(state.position, move.action, threshold);
}

/// Every action but the first is expected to fail, so it must pass cheaper tests on the way to a
/// full search: a null window at reduced depth, then at full depth.
template <GameEvaluator Evaluator>
Score Searcher<Evaluator>::search_move(const NodeState& state, const Node& node,
                                       const MoveInfo& move, int depth) {
    const NodeState child = make_move(state, node.ply, move.action, move.index, !move.is_noisy);
    stack_[node.ply].move_count = node.move_count;
    if constexpr (!CheckingEvaluator<Evaluator>) {
        depth += int{selectivity::may_extend_threat(node, depth, root_depth_) &&
                     child.generator.is_threatened() &&
                     evaluator_.exchange_reaches(state.position, move.action, 0)};
    }
    const Score alpha = node.alpha;
    Score score = alpha + 1;
    if (selectivity::allows_late_move_reduction(node)) {
        const int reply_count = rough_move_count(child);
        const int reduction =
            selectivity::late_move_reduction(node, move, child.generator.is_threatened(),
                                             reply_count, stack_[node.ply + 1].cutoff_count);
        const int reduced = std::clamp(depth - reduction, 1, std::max(depth, 1));
        stack_[node.ply].reduction = depth - reduced;
        score = search_child(state, child, node, reduced, alpha, alpha + 1, true);
        stack_[node.ply].reduction = 0;
        if (score > alpha && reduced < depth) {
            depth = selectivity::re_search_depth(node, depth, score);
            if (reduced < depth) {
                score = search_child(state, child, node, depth, alpha, alpha + 1, !node.cut_node);
                update_history_after_re_search(node, move, depth, score > alpha);
            }
        }
    } else if (!node.pv_node || node.move_count > 1) {
        score = search_child(state, child, node, depth, alpha, alpha + 1, !node.cut_node);
    }
    if (node.pv_node && score > alpha) {
        score = search_child(state, child, node, depth, alpha, node.beta, false);
    }
    return score;
}

template <GameEvaluator Evaluator>
void Searcher<Evaluator>::update_histories_on_cutoff(const NodeState& state, const Node& node,
                                                     const MoveInfo& best,
                                                     const SearchedMoves& searched) {
    const auto update = [&](const MoveInfo& move, int amount) {
        if (move.is_noisy) {
            const Score gain = evaluator_.gain(state.position, move.action);
            thread_data_.history.update_capture_history(move.index, gain, amount);
        } else if (!best.is_noisy) {
            thread_data_.history.update_quiet_histories(stack_[node.ply].history_context,
                                                        move.action, move.index, amount);
        }
    };
    const int bonus = selectivity::history_bonus(node.depth);
    update(best, bonus);
    const int malus = weighted(bonus, param::history_malus_weight);
    for (std::size_t i = 0; i < searched.size; ++i) update(searched.moves[i], -malus);
    if (!best.is_noisy) stack_[node.ply].killer = best.action;
}

/// A reduced action has been searched again in full.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::update_history_after_re_search(const Node& node, const MoveInfo& move,
                                                         int depth, bool beats_alpha) {
    if (move.is_noisy) return;
    const int bonus = selectivity::history_bonus(depth);
    History::update_continuation_history(stack_[node.ply].history_context, move.index,
                                         beats_alpha ? bonus : -bonus / 2);
}

/// The quiet action that led here was among the first tried, and the table already refutes it.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::update_history_on_tt_cutoff(const Node& node) {
    const SearchStack::Frame& parent = stack_[node.ply - 1];
    if (!parent.is_quiet || parent.actor == stack_[node.ply].actor || parent.move_count > 2) return;
    History::update_continuation_history(parent.history_context, parent.history_index,
                                         -selectivity::history_bonus(node.depth));
}

/// Nothing here refutes the quiet action that led here.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::update_history_on_fail_low(const Node& node) {
    const SearchStack::Frame& parent = stack_[node.ply - 1];
    if (!parent.is_quiet || parent.actor == stack_[node.ply].actor) return;
    thread_data_.history.update_quiet_histories(
        parent.history_context, parent.action, parent.history_index,
        weighted(selectivity::history_bonus(node.depth), param::fail_low_bonus_weight));
}

/// Before any search, the evaluation has a view on the quiet action that led here.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::update_history_from_eval(const Node& node) {
    const SearchStack::Frame& parent = stack_[node.ply - 1];
    if (!parent.is_quiet || !node.eval_swing || node.excluded_move) return;
    thread_data_.history.update_main_history(parent.history_context, parent.action,
                                             selectivity::eval_swing_bonus(*node.eval_swing));
}

template <GameEvaluator Evaluator>
void Searcher<Evaluator>::store_result(const NodeState& state, const Node& node) {
    const TTEntry entry{.action = node.best_action,
                        .score = node.best_score,
                        .depth = node.depth,
                        .bound = node.bound()};
    store_in_tt(state, node, entry);
    // The evaluation cannot be blamed for missing a capture, nor on a bound that allows it.
    const bool is_quiet = !node.is_threatened &&
                          !(node.best_action && Rules::is_noisy(state.position, node.best_action));
    if (is_quiet && (entry.is_at_least(node.static_eval) || entry.is_at_most(node.static_eval))) {
        stack_[node.ply].correction_history.update(node.best_score - node.static_eval, node.depth);
    }
}

}  // namespace riposte
