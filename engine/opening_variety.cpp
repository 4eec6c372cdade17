#include "engine/opening_variety.hpp"

#include <algorithm>

#include "search/duel/mixed_strategy.hpp"

namespace riposte {
namespace {

constexpr int last_varied_move = 3;
constexpr int line_count = 5;
/// A move's chance falls linearly with its loss, and is 0 from this loss on.
constexpr Score max_loss = 25;

}  // namespace

bool is_in_opening(const Game& game) {
    constexpr int max_empty_squares = 36;
    return game.phase() == Phase::move && game.move_number() <= last_varied_move &&
           std::ranges::count(game.view().squares, no_piece) <= max_empty_squares;
}

Decision choose_varied_move(const Game& game, const SearchTask& task, const Search& search,
                            Random& random) {
    // Only the lines of one finished iteration can be compared.
    MoveScores lines;
    MoveScores iteration;
    SearchTask wider = task;
    wider.multi_pv = std::min<int>(line_count, task.limits.candidates.size());
    wider.on_line = [&](const PvLine& line) {
        if (line.rank == 1) iteration.clear();
        if (line.rank == 1 && task.on_line) task.on_line(line);
        iteration.push_back(line);
        const auto is_finished = [&line](const PvLine& each) {
            return each.depth == line.depth && each.bound == Bound::exact;
        };
        if (line.rank == wider.multi_pv && std::ranges::all_of(iteration, is_finished))
            lines = iteration;
    };
    const Decision best = search(wider);
    if (lines.empty() || best.assessment.mate_in) return best;

    MixedStrategy strategy;
    for (const PvLine& line : lines) {
        const Score loss = line_score(lines.front()) - line_score(line);
        if (loss < max_loss) strategy.push_back({line.actions.front(), 1.0 * (max_loss - loss)});
    }
    normalise(strategy);
    const Action move = sample_action(strategy, random);
    PvLine chosen =
        *std::ranges::find(lines, move, [](const PvLine& line) { return line.actions[0]; });
    chosen.rank = 1;
    chosen.nodes = iteration.back().nodes;
    chosen.elapsed = iteration.back().elapsed;
    if (task.on_line) task.on_line(chosen);
    if (task.on_strategy) task.on_strategy(strategy);
    return decision_for(game, chosen, best.nodes);
}

}  // namespace riposte
