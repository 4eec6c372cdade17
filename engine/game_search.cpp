#include "engine/game_search.hpp"

#include <utility>

#include "engine/family_search.hpp"
#include "engine/setup_odds.hpp"
#include "search/duel/odds.hpp"

namespace riposte {
namespace {

template <class Position>
Root<Position> root_of(const Position& position, const Game& game) {
    // Nemesis pawns can keep a repetition possible for ever, and each node would pay for it.
    constexpr std::size_t furthest_repetition = 1000;
    Root<Position> root{position, {WinRate::of(game.variant().family, count(position.occupied()))}};
    const std::span earlier = std::span(game.steps()).first(game.ply_count());
    for (const Step& step : earlier.last(std::min(earlier.size(), furthest_repetition))) {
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
    const Assessor assessor{WinRate::of(game.variant().family, WinRate::many_men)};
    return {.assessment = assessor.assess(score_of(game.outcome().result, game.actor(), 0))};
}

/// Whole games tell more of a set-up than a search can, so the search only assesses the one that
/// is drawn. Analysis still compares picks and placements by search.
void draw_setup(const Game& game, Task& task, Random& random) {
    const bool is_analysis = task.multi_pv > 1 || task.limits.infinite;
    if (is_analysis && game.phase() != Phase::army) return;
    const Odds odds = setup_odds(game, task.limits.candidates);
    if (odds.empty()) return;
    if (task.on_odds) std::exchange(task.on_odds, nullptr)(odds);
    task.limits.candidates = {draw_from(odds, random)};
}

}  // namespace

Decision search_game(const Game& game, Task task, Workspace& workspace, const Signals& signals,
                     CpuLevel cpu) {
    task.limits.candidates = legal_among(game, task.limits.candidates);
    if (task.limits.candidates.empty()) return decision_at_the_end(game);
    if (!task.limits.mate) draw_setup(game, task, workspace.random);
    return std::visit(
        [&](const auto& position) {
            return search_family(root_of(position, game), task, workspace, signals, cpu);
        },
        game.steps().back().position);
}

}  // namespace riposte
