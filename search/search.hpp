// Internal: the entry point of the search. It chooses the kind of search, and runs Lazy SMP.
#pragma once

#include "search/control/skill.hpp"
#include "search/duel/sealed_choice.hpp"
#include "search/iterative_deepening.hpp"
#include "search/mate/mate_search.hpp"

namespace riposte {

/// Lazy SMP: all threads search the same root, and share only the transposition table. Returns the
/// main thread's root moves, best first.
template <GameEvaluator Evaluator>
std::vector<RootMove> lazy_smp_search(const Evaluator& evaluator,
                                      const Root<typename Evaluator::Rules::Position>& root,
                                      const SearchTask& task, std::size_t line_count,
                                      SearchControl& control, Workspace& workspace) {
    std::vector<RootMove> ranked;
    workspace.on_each_thread([&](std::size_t thread) {
        const auto deepening = std::make_unique<IterativeDeepening<Evaluator>>(
            evaluator, root, task.limits.candidates, workspace, thread, control);
        if (thread != 0) return deepening->run_helper_thread();
        deepening->run_main_thread(task, line_count);
        control.set_finished(true);
        ranked = deepening->root_moves();
    });
    control.set_finished(false);
    return ranked;
}

/// The PV's second action, if it is the opponent's whole turn.
template <GameRules Rules>
Action ponder_move_of(const typename Rules::Position& position, const std::vector<Action>& line) {
    if (line.size() < 2) return {};
    const auto next = Rules::after(position, line[0]);
    const bool alternates =
        next.actor() != position.actor() && Rules::after(next, line[1]).actor() == position.actor();
    return alternates && line[1].type() != ActionType::bid ? line[1] : Action{};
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
    const Skill skill(task.skill_level);
    const std::vector<RootMove> ranked = lazy_smp_search(
        evaluator, root, task, std::max<std::size_t>(task.multi_pv, skill.line_count()), control,
        workspace);
    const RootMove& chosen = skill.choose(ranked, workspace.random);
    return {.action = chosen.action(),
            .ponder_move = ponder_move_of<typename Evaluator::Rules>(root.position, chosen.pv),
            .assessment = root.score_converter.convert(chosen.score),
            .nodes = control.nodes()};
}

/// `task.limits.candidates` must list the root moves, and must not be empty.
template <GameEvaluator Evaluator>
Decision search(Evaluator evaluator, Root<typename Evaluator::Rules::Position> root,
                SearchTask task, const Signals& signals, Workspace& workspace) {
    if (!task.limits.mate) Skill(task.skill_level).restrict(task.limits);
    SearchControl control(task, root.position.actor(), signals);
    workspace.table.start_search(root.drawing_keys());
    root.score_converter.is_drawn |=
        Evaluator::Rules::immediate_result(root.position) == Result::draw;
    if constexpr (TablebaseEvaluator<Evaluator>) {
        evaluator.wait_for_tablebases_while([&control] { return control.has_time_to_spare(); });
        root.score_converter.is_drawn |= evaluator.is_known_draw(root.position);
    }
    const auto alpha_beta = [&](const SearchTask& asked) {
        return search_with_alpha_beta(evaluator, root, asked, control, workspace);
    };
    if (!task.limits.mate) return alpha_beta(task);
    return MateSearch<typename Evaluator::Rules>(root, task, control).decide(alpha_beta);
}

}  // namespace riposte
