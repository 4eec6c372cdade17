// Internal: the score of a capture that the defender may challenge, deep in the tree.
//
// Solving each duel would multiply the tree by ten. So the capture is searched as if declined, less
// a toll that the evaluator forecasts, and only the outcomes that no forecast can stand for are
// searched as well. Decisions in a real duel are solved exactly, in sealed_choice.hpp.
#pragma once

#include "search/tree.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
Score Tree<Evaluator>::search_disputed(const Site& site, const Site& declined, const Node& node,
                                       int depth, Score alpha, Score beta, bool expects_cutoff) {
    const Action capture = path_[node.ply].action;
    const auto search_instead = [&](const Position& position, Score high) {
        const Site outcome([&position] { return position; });
        count_node();
        return search_outcome(outcome, node, depth, alpha, high, expects_cutoff);
    };

    // 1. A bid that the attacker cannot match is no gamble, but an ordinary option.
    Score ceiling = infinite_score;
    if (const auto fallen = Rules::after_outbidding(site.position, capture)) {
        ceiling = search_instead(*fallen, beta);
        if (ceiling <= alpha) return cut_line(node, ceiling);
        beta = std::min(beta, ceiling);
    }

    // 2. Most challenges only cost the attacker stones.
    const Score toll = evaluator_.toll(site.position, capture);
    const auto plus = [](Score score, Score shift) {
        return is_decisive(score) ? score : score + shift;
    };
    const Score score = plus(
        search_outcome(declined, node, depth, plus(alpha, toll), plus(beta, toll), expects_cutoff),
        -toll);
    if (score >= ceiling) return cut_line(node, ceiling);

    // 3. A win is forced only if it also stands once the attacker has paid to make sure of the
    // duel.
    if (!is_win(score) || score <= alpha) return score;
    const Score insured = search_instead(Rules::after_insuring(site.position, capture), beta);
    return insured >= score ? score : cut_line(node, insured);
}

}  // namespace riposte
