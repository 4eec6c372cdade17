#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/searching.hpp"

namespace riposte::test {
namespace {

/// The number of different first six plies in 20 games of the engine against itself.
std::size_t count_openings(const Game& start, bool varies) {
    Workspace workspace(1);
    SearchTask task = within_nodes(3000);
    task.varies_opening = varies;
    std::set<std::vector<std::string>> openings;
    for (int i = 0; i < 20; ++i) {
        workspace.clear();
        Game game = start;
        for (int ply = 0; ply < 6; ++ply) game.play(search_game(game, task, workspace).action);
        openings.insert(game.tokens());
    }
    return openings.size();
}

TEST_CASE("With VaryOpening, 20 games from one set-up have at least 12 openings", "[long]") {
    CHECK(count_openings(game_of("chess"), false) == 1);
    CHECK(count_openings(game_of("chess"), true) >= 12);
    CHECK(count_openings(game_of("musketeer", "", musketeer_set_up), true) >= 12);
    CHECK(count_openings(game_of("chess2", "", "classic animals"), true) >= 12);
}

TEST_CASE("VaryOpening never passes over a mate or a free piece") {
    Workspace workspace(1);
    SearchTask task = within_nodes(3000);
    task.varies_opening = true;
    for (int i = 0; i < 5; ++i) {
        CHECK(search_with(game_of("chess", "", "f2f3 e7e5 g2g4"), task, workspace).token == "d8h4");
        const SearchOutput output =
            search_with(game_of("chess", "", "e2e4 g8f6 d1h5"), task, workspace);
        CHECK(output.token == "f6h5");
        CHECK(output.lines.back().actions.front() == output.decision.action);
    }
}

TEST_CASE("VaryOpening changes nothing after three moves, or in an endgame") {
    SearchTask varied = within_nodes(2000);
    varied.varies_opening = true;
    const auto is_varied = [&](const Game& game) {
        const auto lines_of = [&](const SearchTask& task) {
            std::vector<std::uint64_t> nodes;
            for (const PvLine& line : search_with(game, task).lines) nodes.push_back(line.nodes);
            return nodes;
        };
        return lines_of(varied) != lines_of(within_nodes(2000));
    };
    CHECK(is_varied(game_of("chess", "", "e2e4 e7e5 g1f3 b8c6 f1b5")));
    CHECK_FALSE(is_varied(game_of("chess", "", "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6")));
    CHECK_FALSE(is_varied(game_of("chess", "r3k3/8/8/8/8/8/4P3/R3K3 w - - 0 1")));
}

TEST_CASE("The score of a varied move leaves out its random bonus") {
    SearchTask task;
    task.limits.depth = 1;
    const Game game = game_of("chess");
    task.limits.candidates = {game.parse("e2e4")};
    const Score plain = search_with(game, task).decision.assessment.centipawns;
    task.max_root_bonus = 500;
    const SearchOutput varied = search_with(game, task);
    CHECK(varied.decision.assessment.centipawns == plain);
    CHECK(varied.lines.back().assessment.centipawns == plain);
}

}  // namespace
}  // namespace riposte::test
