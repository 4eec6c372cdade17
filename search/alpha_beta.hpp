// Internal: the principal-variation search, step by step.
#pragma once

#include "search/tree.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
Score Tree<Evaluator>::search_node(const Site& site, Node node) {
    // 1. The game may be over, or the answer known from an earlier visit.
    if (const auto score = enter(site, node)) return *score;
    if (probe(site, node)) return node.hashed.score;

    // 2. A static guess steers all the pruning below.
    evaluate(site, node);
    node.is_improving = is_improving(node);
    node.continuations = path_.continuations(node.ply);
    path_[node.ply + 1].killer = {};

    // 3. Far from the window, something cheaper than a full search decides.
    if (!node.is_principal && !node.is_threatened && !node.excluded) {
        if (const auto score = prune_node(site, node)) return *score;
    }

    // 4. With no hashed action the order is poor: search shallower now, and well next time.
    if (node.depth >= 4 && !node.hashed.action && (node.is_principal || node.expects_cutoff)) {
        --node.depth;
    }

    // 5. Search the actions.
    if (const auto score = search_actions(site, node)) return *score;
    if (node.action_count == 0) return node.excluded ? node.alpha : score_if_stuck(site, node);

    // 6. Keep what was found, unless actions were left out.
    if (node.excluded) return node.best_score;
    remember(site, node);
    if (!node.best_action) learn_from_failure(node);
    return node.best_score;
}

template <GameEvaluator Evaluator>
std::optional<Score> Tree<Evaluator>::prune_node(const Site& site, const Node& node) {
    if (is_decisive(node.beta)) return std::nullopt;
    if (selectivity::is_safely_above_beta(node)) return (node.estimate + node.beta) / 2;
    if (selectivity::is_far_below_alpha(node)) {
        const Score score = search(site, node.ply, 0, node.alpha, node.beta, false);
        if (score <= node.alpha) return score;
    }
    if (const auto score = cut_by_passing(site, node)) return score;
    return cut_by_capturing(site, node);
}

/// Null move: if doing nothing is good enough, some action surely is.
template <GameEvaluator Evaluator>
std::optional<Score> Tree<Evaluator>::cut_by_passing(const Site& site, const Node& node) {
    if (!selectivity::deserves_pass(node) || !path_[node.ply - 1].action ||
        node.ply == verifying_ply_ || !Rules::may_pass(site.position)) {
        return std::nullopt;
    }
    const int depth = selectivity::depth_after_pass(node);
    const Score score = search_child(site, play(site, node.ply, {}), node, depth, node.alpha,
                                     node.beta, !node.expects_cutoff);
    if (score < node.beta) return std::nullopt;
    // Not so in zugzwang, which would stay hidden at any depth unless deep cutoffs were checked.
    if (selectivity::must_verify_pass(node)) {
        const int outer_ply = std::exchange(verifying_ply_, node.ply);
        const Score verified = search(site, node.ply, depth, node.alpha, node.beta, false);
        verifying_ply_ = outer_ply;
        if (verified < node.beta) return std::nullopt;
    }
    return is_win(score) ? node.beta : score;
}

/// ProbCut: a capture that beats beta by a margin in a shallow search will beat it in a deep one.
template <GameEvaluator Evaluator>
std::optional<Score> Tree<Evaluator>::cut_by_capturing(const Site& site, const Node& node) {
    const Score target = selectivity::capture_cutoff_target(node);
    if (node.depth < 5 || (node.hashed.bound != Bound::none && node.hashed.score < target)) {
        return std::nullopt;
    }
    Picker picker = picker_for(site, node);
    picker.keep_to_exchanges(target - node.evaluation);
    while (const Action action = picker.next()) {
        const Site child =
            play(site, node.ply, action, Rules::history_index(site.position, action));
        Score score = target;
        for (const int depth : {0, node.depth - 4}) {
            if (score < target) break;
            score =
                search_child(site, child, node, depth, target - 1, target, !node.expects_cutoff);
        }
        if (is_stopped_) return draw_score;
        if (score >= target) {
            store(
                site, node,
                {.action = action, .score = score, .depth = node.depth - 3, .bound = Bound::lower});
            return score;
        }
    }
    return std::nullopt;
}

/// Leaves its findings in `node`, or returns a score that must not be stored.
template <GameEvaluator Evaluator>
std::optional<Score> Tree<Evaluator>::search_actions(const Site& site, Node& node) {
    Picker picker = picker_for(site, node);
    Failures failures;
    while (const Action action = picker.next()) {
        RootAction* const root_action = node.ply == 0 ? find_root_action(action) : nullptr;
        if (action == node.excluded || (node.ply == 0 && root_action == nullptr)) continue;
        ++node.action_count;
        const Candidate candidate = examine(site, node, action);
        if (action == node.hashed.action) node.hashed_is_noisy = candidate.is_noisy;
        if (prune_action(site, node, candidate, picker)) continue;

        // Singular extension: look deeper at a hashed action that no other comes close to.
        int depth = node.depth - cost_of(action);
        if (action == node.hashed.action && node.ply > 0 && node.ply < 2 * root_depth_ &&
            selectivity::may_be_singular(node)) {
            const Score bar = selectivity::singular_bar(node);
            const Score others =
                search(site, node.ply, depth / 2, bar - 1, bar, node.expects_cutoff, action);
            if (others < bar) {
                depth += !node.is_principal && others < bar - margin::doubly_singular_gap ? 2 : 1;
            } else if (others >= node.beta && !is_decisive(others)) {
                return others;
            } else if (node.hashed.score >= node.beta || node.expects_cutoff) {
                depth -= 2;
            }
        }

        const std::uint64_t nodes_before = nodes();
        const Score score = search_action(site, node, candidate, depth);
        if (is_stopped_) return draw_score;
        if (root_action != nullptr) {
            root_action->nodes += nodes() - nodes_before;
            note_root_score(node, *root_action, score);
        }
        if (accept(node, action, score)) {
            learn_from_cutoff(site, node, candidate, failures);
            break;
        }
        if (failures.size < failures.candidates.size()) {
            failures.candidates[failures.size++] = candidate;
        }
    }
    return std::nullopt;
}

template <GameEvaluator Evaluator>
bool Tree<Evaluator>::prune_action(const Site& site, const Node& node, const Candidate& candidate,
                                   Picker<Evaluator>& picker) const {
    // Until some action is known not to lose, any of them could be the only defence.
    if (node.ply == 0 || is_loss(node.best_score)) return false;
    const int reduced_depth = selectivity::likely_depth(node, candidate);
    if (candidate.is_noisy &&
        selectivity::is_capture_futile(node, evaluator_.gain(site.position, candidate.action),
                                       reduced_depth) &&
        !evaluator_.threatens(site.position, candidate.action)) {
        return true;
    }
    const bool is_forcing =
        candidate.is_noisy || evaluator_.threatens(site.position, candidate.action);
    if (!is_forcing) {
        if (selectivity::are_quiets_futile(node, reduced_depth)) {
            picker.skip_quiet();
            return true;
        }
        if (selectivity::is_lost_in_the_crowd(node, candidate)) return true;
        if (selectivity::has_hopeless_history(node, candidate)) return true;
    }
    return !evaluator_.exchange_reaches(
        site.position, candidate.action,
        selectivity::exchange_floor(node, candidate, is_forcing, reduced_depth));
}

/// Every action but the first is expected to fail, so it must pass cheaper tests on the way to a
/// full search: a null window at reduced depth, then at full depth.
template <GameEvaluator Evaluator>
Score Tree<Evaluator>::search_action(const Site& site, const Node& node, const Candidate& candidate,
                                     int depth) {
    const Site child = play(site, node.ply, candidate.action, candidate.index, !candidate.is_noisy);
    const Score alpha = node.alpha;
    Score score = alpha + 1;
    if (node.depth >= 2 && node.action_count > (node.ply == 0 ? 2 : 1)) {
        const int reduction = selectivity::reduction(node, candidate, child.turn.is_threatened());
        const int reduced = std::clamp(depth - reduction, 1, std::max(depth, 1));
        score = search_child(site, child, node, reduced, alpha, alpha + 1, true);
        if (score > alpha && reduced < depth) {
            depth = selectivity::depth_to_confirm(node, depth, score);
            if (reduced < depth) {
                score =
                    search_child(site, child, node, depth, alpha, alpha + 1, !node.expects_cutoff);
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
            memory_.history.reward_quiet(site.position.actor(), candidate.action, candidate.index,
                                         node.continuations, amount);
        }
    };
    const int bonus = selectivity::history_bonus(node.depth);
    reward(best, bonus);
    const int penalty = weighed(bonus, margin::penalty_weight);
    for (std::size_t i = 0; i < failures.size; ++i) reward(failures.candidates[i], -penalty);
    if (!best.is_noisy) path_[node.ply].killer = best.action;
}

/// Nothing here refutes the quiet action that led here.
template <GameEvaluator Evaluator>
void Tree<Evaluator>::learn_from_failure(const Node& node) {
    const Path::Frame& parent = path_[node.ply - 1];
    if (!parent.quiet_index || parent.actor == path_[node.ply].actor) return;
    memory_.history.reward_quiet(
        parent.actor, parent.action, *parent.quiet_index, path_.continuations(node.ply - 1),
        weighed(selectivity::history_bonus(node.depth), margin::unrefuted_bonus_weight));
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
        memory_.history.learn_error(site.position.actor(), evaluator_.structure_keys(site.position),
                                    node.best_score - node.evaluation, node.depth);
    }
}

}  // namespace riposte
