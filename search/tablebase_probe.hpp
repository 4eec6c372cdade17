// Internal: tablebase probing inside the search.
#pragma once

#include "search/searcher.hpp"

namespace riposte {

/// Returns the node's score if the tablebase decides it. If a draw rule may overturn the
/// tablebase's result, sets `node.tablebase_eval` instead, and the search goes on.
template <GameEvaluator Evaluator>
OptionalScore Searcher<Evaluator>::tablebase_score(const Position& position, Node& node) {
    const OptionalScore known = evaluator_.probe_tablebase(position);
    if (!known) return std::nullopt;
    ++unreported_tablebase_hits_;
    if (*known == draw_score) return draw_score;

    // Tablebases ignore the fifty-move rule and the positions that the game has already repeated.
    const int overrun = position.halfmove_clock() + plies_to_end(*known) - fifty_move_limit;
    const bool may_repeat = has_drawing_keys_ && position.halfmove_clock() >= node.ply;
    if (overrun <= 0 && !may_repeat) return delayed(*known, node.ply);
    node.tablebase_eval = (is_win(*known) ? 1 : -1) * selectivity::cursed_win_score(overrun);
    return std::nullopt;
}

/// Extends a PV that ends in a tablebase win or loss with the moves that lead to mate.
template <GameEvaluator Evaluator>
void Searcher<Evaluator>::extend_pv_from_tablebase(std::vector<Action>& pv) {
    Position position = root_.position;
    for (const Action action : pv) position = Rules::after(position, action);
    for (auto score = evaluator_.probe_tablebase(position); score && is_decisive(*score);) {
        score = delayed(-*score, -1);
        const std::vector<Action> actions = list_actions<Rules>(position);
        const auto next = std::find_if(actions.begin(), actions.end(), [&](Action action) {
            return evaluator_.probe_tablebase(Rules::after(position, action)) == score;
        });
        if (next == actions.end()) return;
        position = Rules::after(position, pv.emplace_back(*next));
    }
}

}  // namespace riposte
