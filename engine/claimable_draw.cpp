#include "engine/claimable_draw.hpp"

#include <algorithm>
#include <chrono>

namespace riposte {
namespace {

/// The most that a losing side gives up to keep a draw that has already gone unclaimed.
constexpr Score unclaimed_draw_value = 150;

/// Limits for the first or the second preliminary search. Each gets a sixth of the budget.
Limits preliminary_limits(Limits limits, std::vector<Action> candidates, int ordinal) {
    constexpr int parts = 6;
    constexpr std::uint64_t max_nodes = 200'000;
    limits.candidates = std::move(candidates);
    limits.nodes = limits.nodes ? std::min(*limits.nodes / parts, max_nodes) : max_nodes;
    if (limits.soft_node_limit) *limits.soft_node_limit /= parts;
    // Time is counted from `go`, so the second search's limit includes the first one's time.
    if (limits.move_time) limits.move_time = *limits.move_time / parts * ordinal;
    for (std::optional<PlayerClock>& clock : limits.clocks) {
        if (!clock) continue;
        clock = {clock->remaining / parts * ordinal, clock->increment / parts * ordinal};
    }
    return limits;
}

bool is_among(const std::vector<Action>& actions, Action action) {
    return std::find(actions.begin(), actions.end(), action) != actions.end();
}

void move_to_index(std::vector<Action>& actions, Action action, int index) {
    std::erase(actions, action);
    actions.insert(actions.begin() + index, action);
}

}  // namespace

Decision search_with_claimable_draw(const ClaimableDraw& draw, SearchTask task) {
    const auto start = std::chrono::steady_clock::now();
    std::vector<Action> ranked = draw.drawing_actions;
    std::vector<Action> others = task.limits.candidates;
    std::erase_if(others, [&ranked](Action action) { return is_among(ranked, action); });

    SearchTask preliminary = task;
    preliminary.limits = preliminary_limits(task.limits, ranked, 1);
    preliminary.on_current_move = nullptr;
    preliminary.on_line = [&ranked](const PvLine& line) {
        move_to_index(ranked, line.actions.front(), line.rank - 1);
    };
    const Decision best_drawing = draw.search_without_history(preliminary);
    move_to_index(ranked, best_drawing.action, 0);
    std::uint64_t nodes = best_drawing.nodes;

    const Score drawing_score = best_drawing.assessment.centipawns;
    if (draw.was_unclaimed && drawing_score < draw_score && !others.empty()) {
        preliminary.limits = preliminary_limits(task.limits, others, 2);
        preliminary.on_line = nullptr;
        const Decision best_other = draw.search_without_history(preliminary);
        nodes += best_other.nodes;
        if (best_other.assessment.centipawns > drawing_score + unclaimed_draw_value) {
            task.limits.candidates = others;
        }
    }

    // To the main search the drawing actions are all alike, so its picks are replaced in order.
    if (task.on_line) {
        const auto elapsed =
            std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start);
        task.on_line = [&ranked, nodes, elapsed, report = task.on_line,
                        next = std::size_t{0}](PvLine line) mutable {
            if (line.rank == 1) next = 0;
            if (is_among(ranked, line.actions.front())) line.actions = {ranked[next++]};
            line.nodes += nodes;
            line.elapsed += elapsed;
            report(line);
        };
    }
    if (task.limits.nodes) *task.limits.nodes -= std::min(*task.limits.nodes, nodes);
    Decision decision = draw.search(task);
    if (is_among(ranked, decision.action)) decision.action = ranked.front();
    decision.nodes += nodes;
    return decision;
}

}  // namespace riposte
