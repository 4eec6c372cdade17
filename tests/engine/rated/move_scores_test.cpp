#include "engine/rated/move_scores.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/searching.hpp"

namespace riposte::rated {
namespace {

using test::game_of;
using test::search_with;
using test::within_nodes;

std::vector<MoveScores> scores_by_depth(const Game& game, SearchTask task) {
    Workspace workspace(1);
    task.limits.candidates = game.legal_actions();
    return score_each_move(
        [&](const SearchTask& subtask) { return search_position(game, subtask, workspace); }, task);
}

TEST_CASE("Every root move gets a score at every depth, in the order of the candidates") {
    const Game game = game_of("chess", "r5k1/5pp1/7p/8/8/7P/5PP1/1R4K1 w - - 0 1");
    SearchTask task;
    task.limits.depth = 4;
    const std::vector<MoveScores> by_depth = scores_by_depth(game, task);
    REQUIRE(by_depth.size() == 4);
    const std::vector<Action> moves = game.legal_actions();
    for (std::size_t move = 0; move < moves.size(); ++move) {
        const PvLine& line = by_depth.back().at(move);
        CHECK(line.actions.front() == moves[move]);
        CHECK(line.depth == 4);
        // Only these two give the rook away.
        const std::string token = game.token(moves[move]);
        CHECK((line_score(line) < -300) == (token == "b1a1" || token == "b1b8"));
    }
}

TEST_CASE("A depth that a limit cuts short gives no scores") {
    const Game game = game_of("chess");
    for (const std::uint64_t nodes : {1, 3000, 7000}) {
        int depth = 0;
        for (const MoveScores& scores : scores_by_depth(game, within_nodes(nodes))) {
            ++depth;
            for (const PvLine& line : scores) CHECK(line.depth == depth);
        }
        CHECK(depth >= 1);
    }
}

TEST_CASE("MultiPV lines are reported best first, also when a limit cuts an iteration short") {
    const Game game = game_of("chess", "", "e2e4 c7c5 g1f3");
    for (std::uint64_t nodes = 2500; nodes < 9000; nodes += 450) {
        for (const int line_count : {4, 500}) {
            SearchTask task = within_nodes(nodes);
            task.multi_pv = line_count;
            const std::vector<PvLine> lines = search_with(game, task).lines;
            const auto is_unsorted = [](const PvLine& line, const PvLine& next) {
                return next.rank > 1 && line_score(next) > line_score(line);
            };
            CHECK(std::ranges::adjacent_find(lines, is_unsorted) == lines.end());
        }
    }
}

}  // namespace
}  // namespace riposte::rated
