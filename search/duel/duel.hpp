// Internal: the score of a capture that the defender may challenge, deep in the tree.
//
// Solving each duel would multiply the tree by ten. So the capture is searched as if declined, less
// a toll that the evaluator forecasts, and only the outcomes that no forecast can stand for are
// searched as well. Decisions in a real duel are solved exactly, in sealed_choice.hpp.
#pragma once

#include "search/duel/forced_win.hpp"
#include "search/searcher.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
Score Tree<Evaluator>::search_disputed(const Site& site, const Site& declined, const Node& node,
                                       int depth, Score alpha, Score beta, bool expects_cutoff) {
    const Color attacker = site.position.actor();
    const Action capture = path_[node.ply].action;
    std::vector<Action>& line = path_.line(node.ply + 1);
    const auto search_instead = [&](const Position& position, Score high) {
        return Cpu::run([&] {
            const Site outcome([&position] { return position; });
            count_node();
            return search_outcome(outcome, node, depth, alpha, high, expects_cutoff);
        });
    };
    // For a score that does not come from the line that was searched last.
    const auto guess = [&](Score score) {
        line.clear();
        return clamp_evaluation(score);
    };
    const auto prove = [&, beta](Color winner) {
        const int sign = winner == attacker ? 1 : -1;
        ScoredLine proof = forced_win<Rules>(
            winner, Rules::after(site.position, capture), [&](const Position& outcome) {
                return ScoredLine{sign * search_instead(outcome, beta), line};
            });
        line = std::move(proof.actions);
        return is_win(proof.score) ? sign * proof.score : guess(sign * proof.score);
    };

    // 1. A bid that the attacker cannot match is no gamble, but an ordinary option.
    Score ceiling = infinite_score;
    if (const auto fallen = Rules::after_outbidding(site.position, capture)) {
        ceiling = search_instead(*fallen, beta);
        if (ceiling <= alpha) return ceiling;
        beta = std::min(beta, ceiling);
    }

    // 2. Most challenges only cost the attacker stones.
    const Score toll = evaluator_.toll(site.position, capture);
    const auto plus = [](Score score, Score shift) {
        return is_decisive(score) ? score : score + shift;
    };
    const Score declined_score =
        search_outcome(declined, node, depth, plus(alpha, toll), plus(beta, toll), expects_cutoff);
    const Score score = std::min(plus(declined_score, -toll), ceiling);
    if (score <= alpha) return score;
    if (is_loss(score) && score == ceiling) return node.is_principal ? prove(~attacker) : score;
    if (!is_win(score)) {
        if (score == ceiling) return guess(score);
        if (node.is_principal) prepend_declines(line, Rules::after(site.position, capture));
        return score;
    }

    // 3. A win must hold for every bid. Most fail once the attacker has paid to be safe.
    const Score insured = search_instead(Rules::after_insuring(site.position, capture), beta);
    return is_win(insured) ? prove(attacker) : guess(insured);
}

/// The tree leaves out the duels that it takes as declined, but a line must have every action.
template <GameEvaluator Evaluator>
void Tree<Evaluator>::prepend_declines(std::vector<Action>& line, Position duel) {
    const Action decline(ActionType::decline);
    for (; Rules::is_choice(duel); duel = Rules::after(duel, decline)) {
        line.insert(line.begin(), decline);
    }
}

}  // namespace riposte
