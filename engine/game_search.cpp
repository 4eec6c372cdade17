#include "engine/game_search.hpp"

#include <algorithm>

#include "engine/claimable_draw.hpp"
#include "engine/family_search.hpp"
#include "engine/rated/rated_play.hpp"
#include "engine/setup_strategy.hpp"
#include "movegen/chess/queries.hpp"
#include "movegen/chess2/queries.hpp"

namespace riposte {
namespace {

template <class Position>
Root<Position> root_of(const Position& position, const Game& game) {
    // Nemesis pawn moves are reversible, so without a limit each node could scan the whole game.
    constexpr std::size_t max_repetition_distance = 1000;
    Root<Position> root{position, {WinRate::of(game.variant(), count(position.occupied()))}};
    const std::span earlier = std::span(game.steps()).first(game.ply_count());
    for (const Step& step : earlier.last(std::min(earlier.size(), max_repetition_distance))) {
        root.earlier_keys.push_back(std::get<Position>(step.position).key());
    }
    return root;
}

chess::Position with_clock_reset(const chess::Position& position) {
    chess::Setup setup = position.setup();
    setup.halfmove_clock = 0;
    return {position.variant(), setup};
}

chess2::Position with_clock_reset(chess2::Position position) {
    position.state.halfmove_clock = 0;
    return position;
}

/// The candidates after which a draw can be claimed, by repetition or by the fifty-move rule.
template <class Position>
std::vector<Action> drawing_actions(const Root<Position>& root, std::vector<Action> candidates) {
    const Phase phase = root.position.phase();
    const std::vector<Key> keys = root.drawing_keys();
    if (phase != Phase::move && phase != Phase::king_turn) return {};
    if (keys.empty() && root.position.halfmove_clock() + 1 < fifty_move_limit) return {};
    std::erase_if(candidates, [&](Action action) {
        const Position next = after(root.position, action);
        const bool draws = next.halfmove_clock() >= fifty_move_limit ||
                           std::binary_search(keys.begin(), keys.end(), next.key());
        return !draws || outcome(next).is_over();
    });
    return candidates;
}

/// The legal actions among `wanted`, without duplicates. If there are none, all legal actions.
std::vector<Action> legal_candidates(const Game& game, const std::vector<Action>& wanted) {
    std::vector<Action> legal = game.legal_actions();
    const auto is_unwanted = [&](Action action) {
        return std::find(wanted.begin(), wanted.end(), action) == wanted.end();
    };
    if (!std::all_of(legal.begin(), legal.end(), is_unwanted)) std::erase_if(legal, is_unwanted);
    return legal;
}

Decision result_of_finished_game(const Game& game) {
    const ScoreConverter score_converter{WinRate::of(game.variant(), WinRate::many_pieces)};
    return {.assessment =
                score_converter.convert(score_of(game.outcome().result, game.actor(), 0))};
}

/// The most that a varied opening move can score below the best one.
constexpr Score max_opening_bonus = 25;

/// One of a side's first three normal turns, with nearly all pieces on the board.
bool is_in_opening(const Game& game) {
    constexpr int max_empty_squares = 36;
    return game.phase() == Phase::move && game.move_number() <= 3 &&
           std::ranges::count(game.view().squares, no_piece) <= max_empty_squares;
}

/// The best action. Among those that draw at once, it is the best if nobody claims the draw.
Decision search_best(const Game& game, const SearchTask& task, Workspace& workspace,
                     const Signals& signals, CpuLevel cpu) {
    const auto search_from = [&]<class Position>(const Position& position) {
        const Root<Position> root = root_of(position, game);
        const auto search = [&](const SearchTask& subtask) {
            return search_family(root, subtask, workspace, signals, cpu);
        };
        const std::vector<Action> drawing = drawing_actions(root, task.limits.candidates);
        if (drawing.empty() || task.limits.mate) return search(task);
        const bool was_unclaimed = game.outcome().is_over();
        if (drawing.size() == 1 && !was_unclaimed) return search(task);
        const auto search_without_history = [&](const SearchTask& subtask) {
            const Root<Position> fresh{with_clock_reset(position), root.score_converter};
            return search_family(fresh, subtask, workspace, signals, cpu);
        };
        return search_with_claimable_draw({drawing, was_unclaimed, search, search_without_history},
                                          task);
    };
    return std::visit(search_from, game.steps().back().position);
}

}  // namespace

Decision search_game(const Game& game, SearchTask task, Workspace& workspace,
                     const Signals& signals, CpuLevel cpu) {
    task.limits.candidates = legal_candidates(game, task.limits.candidates);
    if (task.limits.candidates.empty()) return result_of_finished_game(game);
    const auto search = [&] { return search_best(game, task, workspace, signals, cpu); };
    if (task.limits.mate) return search();
    if (task.rating) {
        Decision decision = rated::play_at_rating(game, task, workspace, signals, cpu);
        // `go infinite` is how a GUI analyses, so it goes on to report full-strength lines.
        task.on_strategy = nullptr;
        if (task.limits.infinite) search();
        return decision;
    }
    const bool is_analysis = task.multi_pv > 1 || task.limits.infinite;
    if (task.varies_opening && !is_analysis && is_in_opening(game))
        task.max_root_bonus = max_opening_bonus;
    // Analysis searches all picks and placements.
    if (!is_analysis || game.phase() == Phase::army)
        sample_setup_action(game, task, workspace.random);
    return search();
}

Decision search_position(const Game& game, const SearchTask& task, Workspace& workspace,
                         const Signals& signals, CpuLevel cpu) {
    const auto search_from = [&](const auto& position) {
        return search_family(root_of(position, game), task, workspace, signals, cpu);
    };
    return std::visit(search_from, game.steps().back().position);
}

}  // namespace riposte
