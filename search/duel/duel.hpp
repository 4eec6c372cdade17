// Internal: the search of a Chess 2 capture that the defender may challenge to a duel.
//
// Solving every duel would make the tree ten times larger. So the capture is searched as if the
// duel were declined, and the evaluator's estimate of the duel's cost is subtracted. Two cases are
// searched as well: a bid that the attacker cannot match, and every bid if the capture seems to
// win. A duel at the root is solved exactly, in sealed_choice.hpp.
#pragma once

#include "search/duel/forced_win.hpp"
#include "search/searcher.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
Score Searcher<Evaluator>::search_duel(const NodeState& state, const NodeState& declined,
                                       const Node& node, int depth, Score alpha, Score beta,
                                       bool cut_node) {
    const Color attacker = state.position.actor();
    const Action capture = stack_[node.ply].action;
    std::vector<Action>& pv = stack_.pv(node.ply + 1);
    const auto search_outcome = [&](const Position& position, Score high) {
        return Cpu::run([&] {
            const NodeState outcome([&position] { return position; });
            count_node();
            return negamax(outcome, node, depth, alpha, high, cut_node);
        });
    };
    // Returns a score that has no PV: clears the PV, and clamps the score so that it is not a mate.
    const auto unproven_score = [&](Score score) {
        pv.clear();
        return clamp_evaluation(score);
    };
    const auto prove = [&, beta](Color winner) {
        const int sign = winner == attacker ? 1 : -1;
        ScoredLine proof = forced_win<Rules>(
            winner, Rules::after(state.position, capture), [&](const Position& outcome) {
                return ScoredLine{sign * search_outcome(outcome, beta), pv};
            });
        pv = std::move(proof.actions);
        return is_win(proof.score) ? sign * proof.score : unproven_score(sign * proof.score);
    };

    // Step 1. If the defender can outbid the attacker for certain, that is an ordinary reply.
    Score outbid_score = infinite_score;
    if (const auto outbid = Rules::after_outbidding(state.position, capture)) {
        outbid_score = search_outcome(*outbid, beta);
        if (outbid_score <= alpha) return outbid_score;
        beta = std::min(beta, outbid_score);
    }

    // Step 2. Search the declined duel, and subtract the expected cost of a challenge.
    const Score duel_cost = evaluator_.duel_cost(state.position, capture);
    const Score declined_score = negamax(declined, node, depth, shift_unless_mate(alpha, duel_cost),
                                         shift_unless_mate(beta, duel_cost), cut_node);
    const Score score = std::min(shift_unless_mate(declined_score, -duel_cost), outbid_score);
    if (score <= alpha) return score;
    if (is_loss(score) && score == outbid_score) return node.pv_node ? prove(~attacker) : score;
    if (!is_win(score)) {
        if (score == outbid_score) return unproven_score(score);
        if (node.pv_node) prepend_declines(pv, Rules::after(state.position, capture));
        return score;
    }

    // Step 3. A win must hold against every bid. First test the bid that matches the defender's
    // highest possible one, since most wins fail once the attacker has spent those stones.
    const Score maximum_bid_score =
        search_outcome(Rules::after_maximum_bids(state.position, capture), beta);
    return is_win(maximum_bid_score) ? prove(attacker) : unproven_score(maximum_bid_score);
}

/// The search skips declined duels, but a PV must list every action.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::prepend_declines(std::vector<Action>& pv, Position duel) {
    const Action decline(ActionType::decline);
    for (; Rules::is_pick_or_bid(duel); duel = Rules::after(duel, decline)) {
        pv.insert(pv.begin(), decline);
    }
}

}  // namespace riposte
