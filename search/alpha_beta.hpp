// Internal: the principal-variation search, step by step.
#pragma once

#include "search/searcher.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
Score Tree<Evaluator>::search_node(const Site& site, Node& node) {
    // 1. The game may be over, or the answer known from an earlier visit.
    if (const auto score = enter(site, node)) return *score;
    if (probe(site, node)) {
        if (node.hashed.score >= node.beta) learn_from_known_refutation(node);
        return node.hashed.score;
    }

    // 2. A static guess steers all the pruning below.
    evaluate(site, node);
    if (!node.is_threatened) keep_evaluation(site, node);
    survey(site, node);
    learn_from_swing(node);
    node.depth +=
        selectivity::depth_in_hindsight(node, std::exchange(path_[node.ply - 1].reduction, 0));

    // 3. Far from the window, something cheaper than a full search decides.
    if (!node.is_principal && !node.is_threatened && !node.excluded) {
        if (const auto score = prune_node(site, node)) return *score;
    }

    // 4. Search the actions.
    node.depth -= selectivity::internal_iterative_reduction(node);
    if (const auto score = search_actions(site, node)) return *score;
    if (node.action_count == 0) return node.excluded ? node.alpha : score_if_stuck(site, node);

    // 5. Keep what was found, unless actions were left out.
    if (node.excluded) return node.best_score;
    node.best_score = selectivity::tempered_result(node);
    remember(site, node);
    if (!node.best_action) learn_from_failure(node);
    return node.best_score;
}

template <GameEvaluator Evaluator>
OptionalScore Tree<Evaluator>::prune_node(const Site& site, const Node& node) {
    if (is_decisive(node.beta)) return std::nullopt;
    // Both bets that the actor can at least keep what it has.
    const auto can_wait = [&site] { return !selectivity::may_be_in_zugzwang(rough_freedom(site)); };
    if (selectivity::allows_reverse_futility(node) && can_wait()) {
        return selectivity::tempered(node.estimate, node.beta);
    }
    if (selectivity::allows_razoring(node)) {
        const Score score = search(site, node.ply, 0, node.alpha, node.beta, false);
        if (score <= node.alpha) return score;
    }
    if (selectivity::allows_null_move(node) && can_wait()) {
        if (const auto score = try_null_move(site, node)) return score;
    }
    return selectivity::allows_probcut(node) ? try_probcut(site, node) : std::nullopt;
}

/// If doing nothing is good enough, some action surely is.
template <GameEvaluator Evaluator>
OptionalScore Tree<Evaluator>::try_null_move(const Site& site, const Node& node) {
    if (!path_[node.ply - 1].action || node.ply == verifying_ply_ ||
        !Rules::may_pass(site.position)) {
        return std::nullopt;
    }
    const int depth = selectivity::null_move_depth(node);
    const Score score = search_child(site, play(site, node.ply, {}), node, depth, node.alpha,
                                     node.beta, !node.expects_cutoff);
    if (score < node.beta) return std::nullopt;
    // Not so in zugzwang, which would stay hidden at any depth unless deep cutoffs were checked.
    if (selectivity::must_verify_null_move(node)) {
        const int outer_ply = std::exchange(verifying_ply_, node.ply);
        const Score verified = search(site, node.ply, depth, node.alpha, node.beta, false);
        verifying_ply_ = outer_ply;
        if (verified < node.beta) return std::nullopt;
    }
    return is_win(score) ? node.beta : score;
}

/// A capture that beats beta by a margin in a shallow search will beat it in a deep one.
template <GameEvaluator Evaluator>
OptionalScore Tree<Evaluator>::try_probcut(const Site& site, const Node& node) {
    const Score target = selectivity::probcut_beta(node);
    const int shallow = selectivity::probcut_depth(node);
    if (is_decisive(target)) return std::nullopt;
    Picker picker = picker_for(site, node);
    picker.keep_to_exchanges(target - node.evaluation);
    while (const Action action = picker.next()) {
        const Site child =
            play(site, node.ply, action, Rules::history_index(site.position, action));
        Score score = target;
        for (const int depth : {0, shallow}) {
            if (score < target) break;
            score =
                search_child(site, child, node, depth, target - 1, target, !node.expects_cutoff);
        }
        if (is_stopped_) return draw_score;
        if (score >= target) {
            store(site, node,
                  {.action = action, .score = score, .depth = shallow + 1, .bound = Bound::lower});
            return score;
        }
    }
    return std::nullopt;
}

/// Leaves its findings in `node`, or returns a score that must not be stored.
template <GameEvaluator Evaluator>
OptionalScore Tree<Evaluator>::search_actions(const Site& site, Node& node) {
    note_circumstances(site, node, site.turn.attacked());
    Picker picker = picker_for(site, node);
    Failures failures;
    while (const Action action = picker.next()) {
        RootAction* const root_action = node.ply == 0 ? find_root_action(action) : nullptr;
        if (action == node.excluded || (node.ply == 0 && root_action == nullptr)) continue;
        ++node.action_count;
        if (root_action != nullptr && on_focus) on_focus({action, node.action_count, root_depth_});
        const Candidate candidate = examine(site, node, action);
        if (action == node.hashed.action) node.hashed_is_noisy = candidate.is_noisy;
        if (prune_action(site, node, candidate, picker)) continue;

        int depth = node.depth - cost_of(action);
        if (selectivity::allows_extensions(node, root_depth_)) {
            int extension = 0;
            if (action == node.hashed.action && selectivity::may_be_singular(node)) {
                const Score bar = selectivity::singular_beta(node);
                const Score others =
                    search(site, node.ply, depth / 2, bar - 1, bar, node.expects_cutoff, action);
                // Multi-cut: the node fails high even without its best action.
                if (others >= std::max(bar, node.beta) && !is_decisive(others)) return others;
                extension = selectivity::singular_extension(node, others);
            } else if (action == node.hashed.action && selectivity::seems_singular(node)) {
                extension = 1;
            }
            if (extension <= 0) extension += selectivity::one_reply_extension(candidate);
            depth = std::max(depth + extension, 0);
        }

        const std::uint64_t nodes_before = nodes();
        const Score score = search_action(site, node, candidate, depth);
        if (is_stopped_) return draw_score;
        if (root_action != nullptr) {
            root_action->nodes += nodes() - nodes_before;
            note_root_score(node, *root_action, score);
        }
        if (accept(node, action, score)) {
            ++path_[node.ply].cutoffs;
            learn_from_cutoff(site, node, candidate, failures);
            break;
        }
        if (action == node.best_action) {
            node.depth -= selectivity::reduction_after_improvement(node);
        } else if (failures.size < failures.candidates.size()) {
            failures.candidates[failures.size++] = candidate;
        }
        if (selectivity::has_no_use_for_idle_actions(node)) {
            picker.skip_idle();
            node.best_score =
                std::max(node.best_score,
                         selectivity::idle_hope(node, selectivity::deepest_idle_search(node)));
        }
    }
    return std::nullopt;
}

template <GameEvaluator Evaluator>
bool Tree<Evaluator>::prune_action(const Site& site, const Node& node, const Candidate& candidate,
                                   Picker<Evaluator>& picker) const {
    if (!selectivity::may_prune_actions(node)) return false;
    if (selectivity::is_exempt_from_pruning(candidate)) return false;
    const int reduced_depth = selectivity::likely_depth(node, candidate);
    if (candidate.is_idle()) {
        if (selectivity::allows_late_move_pruning(node) ||
            selectivity::allows_futility_pruning(node, reduced_depth)) {
            picker.skip_idle();
            return true;
        }
        if (selectivity::is_lost_in_the_crowd(node, candidate)) return true;
        if (selectivity::allows_history_pruning(node, candidate)) return true;
        if (evaluator_.is_out_of_reach(site.position, site.turn, candidate.action)) return false;
    } else if (!candidate.is_check()) {
        const Score gain = evaluator_.gain(site.position, candidate.action);
        if (selectivity::allows_capture_futility(node, gain, reduced_depth)) return true;
    }
    const Score floor = selectivity::see_pruning_floor(node, candidate, reduced_depth);
    return !picker.has_vouched_for(floor) &&
           !evaluator_.exchange_reaches(site.position, candidate.action, floor);
}

/// Every action but the first is expected to fail, so it must pass cheaper tests on the way to a
/// full search: a null window at reduced depth, then at full depth.
template <GameEvaluator Evaluator>
Score Tree<Evaluator>::search_action(const Site& site, const Node& node, const Candidate& candidate,
                                     int depth) {
    const Site child = play(site, node.ply, candidate.action, candidate.index, !candidate.is_noisy);
    path_[node.ply].action_count = node.action_count;
    if constexpr (!CheckingEvaluator<Evaluator>) {
        depth += int{selectivity::may_extend_threat(node, depth, root_depth_) &&
                     child.turn.is_threatened() &&
                     evaluator_.exchange_reaches(site.position, candidate.action, 0)};
    }
    const Score alpha = node.alpha;
    Score score = alpha + 1;
    if (selectivity::allows_late_move_reduction(node)) {
        const int replies = rough_freedom(child);
        const int reduction = selectivity::late_move_reduction(
            node, candidate, child.turn.is_threatened(), replies, path_[node.ply + 1].cutoffs);
        const int reduced = std::clamp(depth - reduction, 1, std::max(depth, 1));
        path_[node.ply].reduction = depth - reduced;
        score = search_child(site, child, node, reduced, alpha, alpha + 1, true);
        path_[node.ply].reduction = 0;
        if (score > alpha && reduced < depth) {
            depth = selectivity::depth_to_confirm(node, depth, score);
            if (reduced < depth) {
                score =
                    search_child(site, child, node, depth, alpha, alpha + 1, !node.expects_cutoff);
                learn_from_second_look(node, candidate, depth, score > alpha);
            }
        }
    } else if (!node.is_principal || node.action_count > 1) {
        score = search_child(site, child, node, depth, alpha, alpha + 1, !node.expects_cutoff);
    }
    if (node.is_principal && score > alpha) {
        score = search_child(site, child, node, depth, alpha, node.beta, false);
    }
    return score;
}

template <GameEvaluator Evaluator>
void Tree<Evaluator>::learn_from_cutoff(const Site& site, const Node& node, const Candidate& best,
                                        const Failures& failures) {
    const auto reward = [&](const Candidate& candidate, int amount) {
        if (candidate.is_noisy) {
            const Score gain = evaluator_.gain(site.position, candidate.action);
            memory_.history.reward_noisy(candidate.index, gain, amount);
        } else if (!best.is_noisy) {
            memory_.history.reward_quiet(path_[node.ply].circumstances, candidate.action,
                                         candidate.index, amount);
        }
    };
    const int bonus = selectivity::history_bonus(node.depth);
    reward(best, bonus);
    const int penalty = weighed(bonus, margin::penalty_weight);
    for (std::size_t i = 0; i < failures.size; ++i) reward(failures.candidates[i], -penalty);
    if (!best.is_noisy) path_[node.ply].killer = best.action;
}

/// A reduced action has been searched again in full.
template <GameEvaluator Evaluator>
void Tree<Evaluator>::learn_from_second_look(const Node& node, const Candidate& candidate,
                                             int depth, bool has_held) {
    if (candidate.is_noisy) return;
    const int bonus = selectivity::history_bonus(depth);
    History::reward_replies(path_[node.ply].circumstances, candidate.index,
                            has_held ? bonus : -bonus / 2);
}

/// The quiet action that led here was among the first tried, and the table already refutes it.
template <GameEvaluator Evaluator>
void Tree<Evaluator>::learn_from_known_refutation(const Node& node) {
    const Path::Frame& parent = path_[node.ply - 1];
    if (!parent.is_quiet || parent.actor == path_[node.ply].actor || parent.action_count > 2)
        return;
    History::reward_replies(parent.circumstances, parent.history_index,
                            -selectivity::history_bonus(node.depth));
}

/// Nothing here refutes the quiet action that led here.
template <GameEvaluator Evaluator>
void Tree<Evaluator>::learn_from_failure(const Node& node) {
    const Path::Frame& parent = path_[node.ply - 1];
    if (!parent.is_quiet || parent.actor == path_[node.ply].actor) return;
    memory_.history.reward_quiet(
        parent.circumstances, parent.action, parent.history_index,
        weighed(selectivity::history_bonus(node.depth), margin::unrefuted_bonus_weight));
}

/// Before any search, the evaluation has a view on the quiet action that led here.
template <GameEvaluator Evaluator>
void Tree<Evaluator>::learn_from_swing(const Node& node) {
    const Path::Frame& parent = path_[node.ply - 1];
    if (!parent.is_quiet || !node.swing || node.excluded) return;
    memory_.history.reward_squares(parent.circumstances, parent.action,
                                   selectivity::bonus_for_swing(*node.swing));
}

template <GameEvaluator Evaluator>
void Tree<Evaluator>::remember(const Site& site, const Node& node) {
    const HashEntry entry{.action = node.best_action,
                          .score = node.best_score,
                          .depth = node.depth,
                          .bound = node.bound()};
    store(site, node, entry);
    // The evaluation cannot be blamed for missing a capture, nor on a bound that allows it.
    const bool is_quiet = !node.is_threatened &&
                          !(node.best_action && Rules::is_noisy(site.position, node.best_action));
    if (is_quiet && (entry.is_at_least(node.evaluation) || entry.is_at_most(node.evaluation))) {
        path_[node.ply].errors.learn(node.best_score - node.evaluation, node.depth);
    }
}

}  // namespace riposte
