// Internal: helpers that run a search in a test and collect its output.
#pragma once

#include "engine/game_search.hpp"

namespace riposte::test {

struct SearchOutput {
    std::string token;
    Decision decision;
    std::vector<PvLine> lines;

    std::optional<int> mate() const { return decision.assessment.mate_in; }
};

inline SearchOutput search_with(const Game& game, SearchTask task, Workspace& workspace) {
    SearchOutput result;
    task.on_line = [&](const PvLine& line) { result.lines.push_back(line); };
    result.decision = search_game(game, task, workspace);
    result.token = result.decision.action ? game.token(result.decision.action) : "";
    return result;
}

inline SearchOutput search_with(const Game& game, const SearchTask& task, std::size_t threads = 1) {
    Workspace workspace(1);
    workspace.set_thread_count(threads);
    return search_with(game, task, workspace);
}

inline SearchTask within_nodes(std::uint64_t nodes) {
    SearchTask task;
    task.limits.nodes = nodes;
    return task;
}

/// The number of the winner's normal turns in `line`, if that is legal and ends in their win.
inline std::optional<int> turns_to_win(Game game, const std::vector<Action>& line, Color winner) {
    int turns = 0;
    for (const Action action : line) {
        const std::vector<Action> legal = game.legal_actions();
        if (std::count(legal.begin(), legal.end(), action) == 0) return std::nullopt;
        turns += game.actor() == winner && game.phase() == Phase::move ? 1 : 0;
        game.play(action);
    }
    return game.outcome().result == win_for(winner) ? std::optional(turns) : std::nullopt;
}

}  // namespace riposte::test
