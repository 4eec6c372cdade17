// Internal: a whole search for one decision, on all threads.
#pragma once

#include "search/control/skill.hpp"
#include "search/duel/sealed_choice.hpp"
#include "search/iterative_deepening.hpp"
#include "search/mate/mate_search.hpp"

namespace riposte {

/// Lazy SMP: the threads search the same root and share nothing but the hash table.
/// Returns the actions, best first.
template <GameEvaluator Evaluator>
std::vector<RootAction> search_in_parallel(const Evaluator& evaluator,
                                           const Root<typename Evaluator::Rules::Position>& root,
                                           const Task& task, std::size_t line_count,
                                           Control& control, Workspace& workspace) {
    std::vector<RootAction> ranked;
    workspace.on_each_thread([&](std::size_t thread) {
        const auto deepening = std::make_unique<Deepening<Evaluator>>(
            evaluator, root, task.limits.candidates, workspace, thread, control);
        if (thread != 0) return deepening->help();
        deepening->lead(task, line_count);
        control.set_finished(true);
        ranked = deepening->actions();
    });
    control.set_finished(false);
    return ranked;
}

/// The second action of a line, if it is the opponent's and it hands the turn back.
template <GameRules Rules>
Action reply_in(const typename Rules::Position& position, const std::vector<Action>& line) {
    if (line.size() < 2) return {};
    const auto next = Rules::after(position, line[0]);
    const bool alternates =
        next.actor() != position.actor() && Rules::after(next, line[1]).actor() == position.actor();
    return alternates && line[1].type() != ActionType::bid ? line[1] : Action{};
}

template <GameEvaluator Evaluator>
Decision search_ordinarily(const Evaluator& evaluator,
                           const Root<typename Evaluator::Rules::Position>& root, const Task& task,
                           Control& control, Workspace& workspace) {
    if constexpr (DuelEvaluator<Evaluator>) {
        if (Evaluator::Rules::is_choice(root.position)) {
            return SealedChoiceSearch(evaluator, root, task, workspace, control).decide();
        }
    }
    const Skill skill(task.skill_level);
    const std::vector<RootAction> ranked = search_in_parallel(
        evaluator, root, task, std::max<std::size_t>(task.multi_pv, skill.line_count()), control,
        workspace);
    const RootAction& chosen = skill.choose(ranked, workspace.random);
    return {.action = chosen.action(),
            .expected_reply = reply_in<typename Evaluator::Rules>(root.position, chosen.line),
            .assessment = root.assessor.assess(chosen.score),
            .nodes = control.nodes()};
}

/// `task.limits.candidates` must list the actions to choose from: at least one.
template <GameEvaluator Evaluator>
Decision search(Evaluator evaluator, Root<typename Evaluator::Rules::Position> root, Task task,
                const Signals& signals, Workspace& workspace) {
    if (!task.limits.mate) Skill(task.skill_level).restrict(task.limits);
    Control control(task, root.position.actor(), signals);
    workspace.table.start_search(root.drawing_keys());
    root.assessor.is_drawn |= Evaluator::Rules::evident_result(root.position) == Result::draw;
    if constexpr (TableEvaluator<Evaluator>) {
        evaluator.wait_for_tables_while([&control] { return control.has_time_to_spare(); });
        root.assessor.is_drawn |= evaluator.is_known_draw(root.position);
    }
    const auto ordinary = [&](const Task& asked) {
        return search_ordinarily(evaluator, root, asked, control, workspace);
    };
    if (!task.limits.mate) return ordinary(task);
    return MateSearch<typename Evaluator::Rules>(root, task, control).decide(ordinary);
}

}  // namespace riposte
