// Internal: the entry point of the search. It chooses the kind of search, and runs Lazy SMP.
#pragma once

#include "search/duel/sealed_choice.hpp"
#include "search/iterative_deepening.hpp"
#include "search/mate/mate_search.hpp"

namespace riposte {

/// Lazy SMP: all threads search the same root, and share only the transposition table. Returns the
/// main thread's best move.
template <GameEvaluator Evaluator>
RootMove lazy_smp_search(const Evaluator& evaluator,
                         const Root<typename Evaluator::Rules::Position>& root,
                         const SearchTask& task, SearchControl& control, Workspace& workspace) {
    std::vector<RootMove> moves(task.limits.candidates.begin(), task.limits.candidates.end());
    if (task.max_root_bonus > 0) {
        for (RootMove& move : moves)
            move.bonus = static_cast<Score>(workspace.random.below(task.max_root_bonus + 1));
    }
    RootMove best = moves.front();
    workspace.on_each_thread([&](std::size_t thread) {
        const auto deepening = std::make_unique<IterativeDeepening<Evaluator>>(
            evaluator, root, moves, workspace, thread, control);
        if (thread != 0) return deepening->run_helper_thread();
        deepening->run_main_thread(task);
        control.set_finished(true);
        best = deepening->best_move();
    });
    control.set_finished(false);
    return best;
}

template <GameEvaluator Evaluator>
Decision search_with_alpha_beta(const Evaluator& evaluator,
                                const Root<typename Evaluator::Rules::Position>& root,
                                const SearchTask& task, SearchControl& control,
                                Workspace& workspace) {
    if constexpr (DuelEvaluator<Evaluator>) {
        if (Evaluator::Rules::is_pick_or_bid(root.position)) {
            return SealedChoiceSearch(evaluator, root, task, workspace, control).decide();
        }
    }
    const RootMove best = lazy_smp_search(evaluator, root, task, control, workspace);
    return {.action = best.action(),
            .ponder_move = ponder_move_of(root.position, best.pv),
            .assessment = root.score_converter.convert(best.score_without_bonus()),
            .nodes = control.nodes()};
}

/// `task.limits.candidates` must list the root moves, and must not be empty.
template <GameEvaluator Evaluator>
Decision search(Evaluator evaluator, Root<typename Evaluator::Rules::Position> root,
                const SearchTask& task, const Signals& signals, Workspace& workspace) {
    SearchControl control(task, root.position.actor(), signals);
    workspace.table.start_search(root.drawing_keys());
    root.score_converter.is_drawn |=
        Evaluator::Rules::immediate_result(root.position) == Result::draw;
    if constexpr (TablebaseEvaluator<Evaluator>) {
        evaluator.wait_for_tablebases_while(
            [&control] { return control.may_wait_for_tablebase(); });
        root.score_converter.is_drawn |= evaluator.is_known_draw(root.position);
    }
    const auto alpha_beta = [&](const SearchTask& asked) {
        return search_with_alpha_beta(evaluator, root, asked, control, workspace);
    };
    if (!task.limits.mate) return alpha_beta(task);
    return MateSearch<typename Evaluator::Rules>(root, task, control).decide(alpha_beta);
}

}  // namespace riposte
