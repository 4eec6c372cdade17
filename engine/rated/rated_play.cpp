#include "engine/rated/rated_play.hpp"

#include <algorithm>

#include "engine/rated/rated_move.hpp"
#include "engine/setup_strategy.hpp"

namespace riposte::rated {
namespace {

/// A rated opponent answers quickly, even if it must do without a tablebase.
constexpr Milliseconds max_tablebase_wait(80);

/// Wraps `on_strategy` to sort the probabilities, and to drop those that round to 0.000.
void sort_reported_strategy(SearchTask& task) {
    if (!task.on_strategy) return;
    task.on_strategy = [report = task.on_strategy](MixedStrategy strategy) {
        std::ranges::stable_sort(strategy, std::greater(), &ActionProbability::probability);
        std::erase_if(strategy,
                      [](const ActionProbability& each) { return each.probability < 0.0005; });
        report(strategy);
    };
}

}  // namespace

Decision play_at_rating(const Game& game, SearchTask task, Workspace& workspace,
                        const Signals& signals, CpuLevel cpu) {
    const Strength strength = strength_at(*task.rating);
    task.tolerance = strength.tolerance;
    task.max_tablebase_wait = max_tablebase_wait;
    sort_reported_strategy(task);
    Workspace& scratch = workspace.cleared_scratch();
    scratch.random = Random(workspace.random.next());
    const Search search = [&](const SearchTask& subtask) {
        return search_position(game, subtask, scratch, signals, cpu);
    };
    if (!is_setup(game.phase()) && !is_duel(game.phase())) {
        return choose_move(game, task, strength, search, scratch.random);
    }
    sample_setup_action(game, task, scratch.random);
    const std::uint64_t nodes = strength.choice_nodes();
    task.limits.soft_node_limit = std::min(task.limits.soft_node_limit.value_or(nodes), nodes);
    return search(task);
}

}  // namespace riposte::rated
