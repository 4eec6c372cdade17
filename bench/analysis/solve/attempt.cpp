#include "bench/analysis/solve/attempt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/text.hpp"

namespace riposte::solve {
namespace {

bool has_right_winner(const Problem& problem, const Assessment& found) {
    return problem.mate && found.mate_in && *problem.mate * *found.mate_in > 0;
}

bool is_solved_by(const Problem& problem, Action action, const Assessment& found) {
    const auto is_among = [action](const std::vector<Action>& actions) {
        return std::find(actions.begin(), actions.end(), action) != actions.end();
    };
    if (is_among(problem.avoided) || !(problem.best.empty() || is_among(problem.best)))
        return false;
    if (!problem.mate) return true;
    if (problem.mate == 0) return found.centipawns == 0;
    return has_right_winner(problem, found) && std::abs(*found.mate_in) <= std::abs(*problem.mate);
}

std::string wanted_text(const Problem& problem) {
    std::vector<std::string> parts;
    const auto add_actions = [&](const char* before, const std::vector<Action>& actions) {
        std::vector<std::string> names;
        names.reserve(actions.size());
        for (const Action action : actions) names.push_back(problem.game.san(action));
        if (!names.empty()) parts.push_back(before + join(names, " or "));
    };
    add_actions("", problem.best);
    add_actions("not ", problem.avoided);
    if (problem.mate) {
        parts.push_back(problem.mate == 0 ? "a draw" : fmt::format("mate {}", *problem.mate));
    }
    return join(parts, ", ");
}

std::string found_text(const Game& game, const Decision& decision) {
    if (!decision.action) return fmt::format("the game over by {}", game.outcome().reason);
    const Assessment& found = decision.assessment;
    return game.san(decision.action) + (found.mate_in
                                            ? fmt::format(", mate {}", *found.mate_in)
                                            : fmt::format(", {:+.2f}", found.centipawns / 100.0));
}

}  // namespace

Attempt attempt(Engine& engine, const Problem& problem, Limits limits, bool uses_prover) {
    if (uses_prover && problem.mate > 0) limits.mate = problem.mate;
    if (!limits.mate && !limits.nodes && !limits.move_time) limits.nodes = default_nodes;
    engine.set_option("Seed", "1");
    engine.new_game();
    engine.set_game(problem.game);

    Decision decision;
    SearchListener listener;
    listener.on_decision = [&decision](const Game&, const Decision& made) { decision = made; };
    // An announced mate is proved, so the search can stop.
    listener.on_line = [&](const Game&, const PvLine& line) {
        if (problem.mate > 0 && is_solved_by(problem, line.actions.front(), line.assessment)) {
            engine.stop();
        }
    };
    engine.go(std::move(limits), std::move(listener));
    engine.wait();

    Attempt result{"", has_right_winner(problem, decision.assessment)};
    if (!is_solved_by(problem, decision.action, decision.assessment)) {
        result.miss = fmt::format("wanted {}; found {}", wanted_text(problem),
                                  found_text(problem.game, decision));
    }
    return result;
}

}  // namespace riposte::solve
