#include "engine/game_search.hpp"

#include "engine/family_search.hpp"
#include "search/assessment.hpp"

namespace riposte {
namespace {

template <class Position>
Root<Position> root_of(const Position& position, const Game& game) {
    Root<Position> root{position};
    for (const Step& step : std::span(game.steps()).first(game.ply_count())) {
        root.earlier_keys.push_back(std::get<Position>(step.position).key());
    }
    return root;
}

/// Each once; all legal actions if none of them is wanted.
std::vector<Action> legal_among(const Game& game, const std::vector<Action>& wanted) {
    std::vector<Action> legal = game.legal_actions();
    const auto is_unwanted = [&](Action action) {
        return std::find(wanted.begin(), wanted.end(), action) == wanted.end();
    };
    if (!std::all_of(legal.begin(), legal.end(), is_unwanted)) std::erase_if(legal, is_unwanted);
    return legal;
}

Decision decision_at_the_end(const Game& game) {
    return {.assessment = assess(score_of(game.outcome().result, game.actor(), 0))};
}

}  // namespace

Decision search_game(const Game& game, Task task, Workspace& workspace, const Signals& signals,
                     CpuLevel cpu) {
    task.limits.candidates = legal_among(game, task.limits.candidates);
    if (task.limits.candidates.empty()) return decision_at_the_end(game);
    // Both sides get both musketeers, so no pick is an advantage and chance may as well vary them.
    if (game.phase() == Phase::pick && task.multi_pv == 1) {
        task.limits.candidates = {workspace.random.pick(task.limits.candidates)};
    }
    return std::visit(
        [&](const auto& position) {
            return search_family(root_of(position, game), task, workspace, signals, cpu);
        },
        game.steps().back().position);
}

}  // namespace riposte
