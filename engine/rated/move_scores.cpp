#include "engine/rated/move_scores.hpp"

#include <algorithm>

namespace riposte::rated {

std::vector<MoveScores> score_each_move(const Search& search, SearchTask task) {
    const std::vector<Action>& moves = task.limits.candidates;
    std::vector<MoveScores> by_depth;
    task.multi_pv = static_cast<int>(moves.size());
    task.on_current_move = nullptr;
    task.on_line = [&](const PvLine& line) {
        if (line.bound != Bound::exact) return;
        if (line.depth > std::ssize(by_depth))
            by_depth.resize(line.depth, MoveScores(moves.size()));
        const auto move = std::ranges::find(moves, line.actions.front());
        by_depth[line.depth - 1][move - moves.begin()] = line;
    };
    search(task);
    const auto is_incomplete = [](const MoveScores& scores) {
        return std::ranges::any_of(scores, [](const PvLine& line) { return line.actions.empty(); });
    };
    by_depth.erase(std::ranges::find_if(by_depth, is_incomplete), by_depth.end());
    return by_depth;
}

const PvLine& best_of(const MoveScores& scores) {
    return *std::ranges::max_element(scores, {}, line_score);
}

}  // namespace riposte::rated
