// Internal: the alpha-beta search (fail-soft principal variation search).
//
// This file has the steps. Their conditions and amounts are in selectivity.hpp. Two terms differ
// from a chess engine's (docs/contributors/architecture.md has the other differences). An `Action`
// is a move or any other decision, such as a pick in Musketeer Chess, so one side may act twice in
// a row. And "threatened" takes the place of "in check", since in Chess 2 a king that is about to
// cross the midline must also be answered. A king-turn (the extra king move of the Two Kings army)
// counts as threatened too.
#pragma once

#include "search/ordering/history_updates.hpp"
#include "search/searcher.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
Score Searcher<Evaluator>::search_node(const NodeState& state, Node& node) {
    assert(node.depth > 0);
    assert(!(node.pv_node && node.cut_node));

    // Step 1. Draws, tablebase probe and mate distance pruning.
    if (const auto score = enter_node(state, node)) return *score;

    // Step 2. Transposition table cutoff.
    if (probe_tt(state, node)) return node.tt_entry.score;

    // Step 3. Static evaluation, with correction history.
    compute_static_eval(state, node);
    if (!node.is_threatened) cache_static_eval(state, node);
    prepare_node(state, node);
    update_history_from_eval(node);
    node.depth +=
        selectivity::hindsight_adjustment(node, std::exchange(stack_[node.ply - 1].reduction, 0));

    // Step 4. Reverse futility pruning, razoring, null move pruning and ProbCut.
    if (!node.pv_node && !node.is_threatened && !node.excluded_move) {
        if (const auto score = prune_node(state, node)) return *score;
    }

    // Step 5. Internal iterative reduction.
    node.depth -= selectivity::internal_iterative_reduction(node);

    // Step 6. The move loop. With no legal move, it is checkmate or stalemate.
    if (const auto score = move_loop(state, node)) return *score;
    if (node.move_count == 0)
        return node.excluded_move ? node.alpha : score_without_moves(state, node);

    // Step 7. Update the transposition table and the histories, unless this is a singular search.
    if (node.excluded_move) return node.best_score;
    assert(std::abs(node.best_score) <= win_score);
    node.best_score = selectivity::blended_fail_high_score(node);
    store_result(state, node);
    if (!node.best_action) update_history_on_fail_low(node);
    return node.best_score;
}

/// Returns a score if the node can be cut off without searching its moves.
template <GameEvaluator Evaluator>
OptionalScore Searcher<Evaluator>::prune_node(const NodeState& state, const Node& node) {
    assert(!node.pv_node && node.ply > 0 && node.static_eval != no_score);
    if (is_decisive(node.beta)) return std::nullopt;
    // Reverse futility and null move pruning both assume that moving does no harm.
    const auto is_zugzwang_unlikely = [&state] {
        return !selectivity::may_be_in_zugzwang(legal_move_count_if_few(state));
    };
    // Reverse futility pruning.
    if (selectivity::allows_reverse_futility(node) && is_zugzwang_unlikely()) {
        return selectivity::blend_with_beta(node.eval, node.beta);
    }
    // Razoring.
    if (selectivity::allows_razoring(node)) {
        const Score score = search(state, node.ply, 0, node.alpha, node.beta, false);
        if (score <= node.alpha) return score;
    }
    if (selectivity::allows_null_move(node) && is_zugzwang_unlikely()) {
        if (const auto score = try_null_move(state, node)) return score;
    }
    return selectivity::allows_probcut(node) ? try_probcut(state, node) : std::nullopt;
}

/// Null move pruning: if passing still fails high at reduced depth, so should some move.
template <GameEvaluator Evaluator>
OptionalScore Searcher<Evaluator>::try_null_move(const NodeState& state, const Node& node) {
    // Not twice in a row (an empty action is the null move), nor in its own verification search.
    if (!stack_[node.ply - 1].action || node.ply == null_move_verification_ply_ ||
        !Rules::is_null_move_safe(state.position)) {
        return std::nullopt;
    }
    const int depth = selectivity::null_move_depth(node);
    const Score score = search_child(state, make_move(state, node.ply, {}), node, depth, node.alpha,
                                     node.beta, !node.cut_node);
    if (score < node.beta) return std::nullopt;
    // Verification search. Without it a zugzwang would stay hidden at any depth.
    if (selectivity::must_verify_null_move(node)) {
        const int outer_ply = std::exchange(null_move_verification_ply_, node.ply);
        const Score verified = search(state, node.ply, depth, node.alpha, node.beta, false);
        null_move_verification_ply_ = outer_ply;
        if (verified < node.beta) return std::nullopt;
    }
    return is_win(score) ? node.beta : score;
}

/// ProbCut: a capture that beats beta by a margin at low depth should beat beta at full depth.
template <GameEvaluator Evaluator>
OptionalScore Searcher<Evaluator>::try_probcut(const NodeState& state, const Node& node) {
    const Score probcut_beta = selectivity::probcut_beta(node);
    const int probcut_depth = selectivity::probcut_depth(node);
    if (is_decisive(probcut_beta)) return std::nullopt;
    MovePicker picker = make_move_picker(state, node);
    picker.only_captures_above(probcut_beta - node.static_eval);
    while (const Action action = picker.next()) {
        const NodeState child =
            make_move(state, node.ply, action, Rules::history_index(state.position, action));
        Score score = probcut_beta;
        // Quiescence search first, as a cheap filter.
        for (const int depth : {0, probcut_depth}) {
            if (score < probcut_beta) break;
            score = search_child(state, child, node, depth, probcut_beta - 1, probcut_beta,
                                 !node.cut_node);
        }
        if (is_stopped_) return draw_score;
        if (score >= probcut_beta) {
            store_in_tt(state, node,
                        {.action = action,
                         .score = score,
                         .depth = probcut_depth + 1,
                         .bound = Bound::lower});
            return score;
        }
    }
    return std::nullopt;
}

/// The move loop. Leaves its result in `node`. Returns a score only after a multi-cut or a stop,
/// and that score must not be stored.
template <GameEvaluator Evaluator>
OptionalScore Searcher<Evaluator>::move_loop(const NodeState& state, Node& node) {
    set_history_context(state, node, state.generator.attacked());
    MovePicker picker = make_move_picker(state, node);
    SearchedMoves searched;
    while (const Action action = picker.next()) {
        RootMove* const root_move = node.ply == 0 ? find_root_move(action) : nullptr;
        if (action == node.excluded_move || (node.ply == 0 && root_move == nullptr)) continue;
        ++node.move_count;
        if (root_move != nullptr && on_current_move)
            on_current_move({action, node.move_count, root_depth_});
        const MoveInfo move = make_move_info(state, node, action);
        if (prune_move(state, node, move, picker)) continue;

        // Extensions.
        int depth = node.depth - depth_cost(action);
        if (selectivity::allows_extensions(node, root_depth_)) {
            int extension = 0;
            if (action == node.tt_entry.action && selectivity::allows_singular_search(node)) {
                // Singular extension: search the node again without the TT move.
                const Score singular_beta = selectivity::singular_beta(node);
                const Score singular_score = search(state, node.ply, depth / 2, singular_beta - 1,
                                                    singular_beta, node.cut_node, action);
                // Multi-cut pruning: the node fails high even without the TT move.
                if (singular_score >= std::max(singular_beta, node.beta) &&
                    !is_decisive(singular_score))
                    return singular_score;
                extension = selectivity::singular_extension(node, move, singular_score);
            } else if (action == node.tt_entry.action &&
                       selectivity::allows_low_depth_singular_extension(node)) {
                extension = 1;
            }
            if (extension <= 0) extension += selectivity::one_reply_extension(move);
            depth = std::max(depth + extension, 0);
        }

        const std::uint64_t nodes_before = nodes();
        if (root_move != nullptr) node.shift_window(-root_move->bonus);
        Score score = search_move(state, node, move, depth);
        if (is_stopped_) return draw_score;
        if (root_move != nullptr) {
            node.shift_window(root_move->bonus);
            score = shift_unless_mate(score, root_move->bonus);
            root_move->nodes += nodes() - nodes_before;
            update_root_move(node, *root_move, score);
        }
        if (update_best(node, action, score)) {
            ++stack_[node.ply].cutoff_count;
            update_histories_on_cutoff(state, node, move, searched);
            break;
        }
        if (action != node.best_action && searched.size < searched.moves.size()) {
            searched.moves[searched.size++] = move;
        }
        // Futility pruning of all remaining quiet moves, which saves generating them.
        if (selectivity::are_all_quiets_futile(node)) {
            picker.skip_quiet_non_checks();
            node.best_score =
                std::max(node.best_score,
                         selectivity::futility_value(node, selectivity::max_quiet_lmr_depth(node)));
        }
    }
    return std::nullopt;
}

/// Pruning at shallow depth. Returns whether to skip the move.
template <GameEvaluator Evaluator>
bool Searcher<Evaluator>::prune_move(const NodeState& state, const Node& node, const MoveInfo& move,
                                     MovePicker<Evaluator>& picker) const {
    if (!selectivity::may_prune_moves(node)) return false;
    if (selectivity::is_exempt_from_pruning(move)) return false;
    const int lmr_depth = selectivity::estimated_lmr_depth(node, move);
    if (move.is_quiet_non_check()) {
        // Late move pruning and futility pruning. Both also skip the later quiet moves.
        if (selectivity::allows_late_move_pruning(node) ||
            selectivity::allows_futility_pruning(node, lmr_depth)) {
            picker.skip_quiet_non_checks();
            return true;
        }
        // A move that cannot lose material needs no SEE.
        if (evaluator_.is_safe_from_capture(state.position, state.generator, move.action))
            return false;
    } else if (!move.is_check()) {
        // Futility pruning of captures.
        const Score gain = evaluator_.gain(state.position, move.action);
        if (selectivity::allows_capture_futility(node, gain, lmr_depth)) return true;
    }
    // SEE pruning.
    const Score threshold = selectivity::see_pruning_threshold(node, move, lmr_depth);
    return !picker.has_passed_see(threshold) &&
           !evaluator_.see_ge(state.position, move.action, threshold);
}

/// Makes the move and searches it, with late move reductions (LMR) and null windows.
template <GameEvaluator Evaluator>
Score Searcher<Evaluator>::search_move(const NodeState& state, const Node& node,
                                       const MoveInfo& move, int depth) {
    const NodeState child =
        make_move(state, node.ply, move.action, move.history_index, !move.is_noisy);
    const Score alpha = node.alpha;
    Score score = alpha + 1;  // above alpha, so that a PV node's first move gets the full window
    // Late move reduction: a null window at reduced depth.
    if (selectivity::allows_late_move_reduction(node)) {
        const int reply_count = move.is_check() ? move.reply_count : legal_move_count_if_few(child);
        const int reduction =
            selectivity::late_move_reduction(node, move, child.generator.is_threatened(),
                                             reply_count, stack_[node.ply + 1].cutoff_count);
        const int reduced = std::clamp(depth - reduction, 1, std::max(depth, 1));
        stack_[node.ply].reduction = depth - reduced;
        score = search_child(state, child, node, reduced, alpha, alpha + 1, true);
        stack_[node.ply].reduction = 0;
        // If that fails high, search again at about full depth.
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
    // At a PV node, the first move and any that beats alpha get the full window.
    if (node.pv_node && score > alpha) {
        score = search_child(state, child, node, depth, alpha, node.beta, false);
    }
    return score;
}

/// Stores a node's result in the transposition table, and updates the correction history.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::store_result(const NodeState& state, const Node& node) {
    const TTEntry entry{.action = node.best_action,
                        .score = node.best_score,
                        .depth = node.depth,
                        .bound = node.bound()};
    store_in_tt(state, node, entry);
    // The score says nothing about the static evaluation's error in three cases: the root has only
    // one move to search, a threat or a noisy move decided the score, or the score is a bound that
    // the static evaluation already satisfies.
    if (node.ply == 0 && root_moves_.size() == 1) return;
    const bool is_quiet = !node.is_threatened &&
                          !(node.best_action && Rules::is_noisy(state.position, node.best_action));
    if (is_quiet && (entry.is_at_least(node.static_eval) || entry.is_at_most(node.static_eval))) {
        stack_[node.ply].correction_history.update(node.best_score - node.static_eval, node.depth);
    }
}

}  // namespace riposte
