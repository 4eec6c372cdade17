#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/searching.hpp"

namespace riposte::test {
namespace {

SearchOutput search_to_depth(const Game& game, int depth, SearchTask task = {},
                             std::size_t threads = 1) {
    task.limits.depth = depth;
    return search_with(game, task, threads);
}

}  // namespace

TEST_CASE("Search finds mates and counts their moves") {
    const std::size_t threads = GENERATE(1, 3);
    const Game ladder = game_of("chess", "7k/8/8/8/8/8/R7/1R2K3 w");
    CHECK(search_to_depth(ladder, 8, {}, threads).decision.assessment.mate_in == 2);
    CHECK(search_to_depth(game_of("chess", "7k/R7/8/8/8/8/8/1R2K3 b"), 8, {}, threads)
              .decision.assessment.mate_in == -1);
    // The chancellor that enters on h1 gives this one.
    const Game gating = game_of("musketeer", "6rk/6p1/8/8/8/8/8/K6B[MhL-m-l-] w");
    CHECK(search_to_depth(gating, 6, {}, threads).decision.assessment.mate_in == 1);
    const Game hawk = game_of("musketeer", "6rk/6pp/8/8/8/7H/8/K7[H-L-h-l-] w");
    CHECK(search_to_depth(hawk, 3, {}, threads).decision.assessment.mate_in == 1);
}

TEST_CASE("A lost side finds the perpetual check, the stalemate and the fiftieth move") {
    const auto score = [](const char* fen) {
        return search_to_depth(game_of("chess", fen), 10).decision.assessment.centipawns;
    };
    CHECK(score("6k1/6p1/8/7Q/8/8/rr4PP/q5BK w - - 0 1") == 0);
    CHECK(score("1k6/pp6/8/8/8/8/5q2/2R4K w - - 0 1") == 0);
    CHECK(score("7k/8/8/8/8/1q6/8/6K1 w - - 99 1") == 0);
}

TEST_CASE("A lost side repeats a position of the game for the third time, but not the second") {
    const auto search_after = [](const std::string& tokens) {
        return search_to_depth(game_of("chess", "qr4k1/5ppp/8/8/8/8/5PPP/5NK1 b", tokens), 6);
    };
    const std::string there = "g8h8 f1e3 h8g8 ";
    CHECK(search_after(there).decision.assessment.centipawns < -500);
    const SearchOutput third = search_after(there + "e3f1 " + there);
    CHECK(third.token == "e3f1");
    CHECK(third.decision.assessment.centipawns == 0);
}

TEST_CASE("The search of a finished game returns no action") {
    const SearchOutput mated = search_to_depth(game_of("chess", "R5k1/5ppp/8/8/8/8/8/4K3 b"), 5);
    CHECK_FALSE(mated.decision.action);
    CHECK(mated.decision.assessment.mate_in == 0);
}

TEST_CASE("MultiPV lines are distinct, legal and sorted by score") {
    const Game game = game_of("musketeer", "", musketeer_set_up);
    SearchTask task;
    task.multi_pv = 3;
    const std::vector<PvLine> lines = search_to_depth(game, 6, task).lines;
    REQUIRE(lines.size() == 18);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        CHECK(game.preview(lines[i].actions).size() == lines[i].actions.size());
        if (lines[i].rank == 1) continue;
        CHECK(lines[i].assessment.centipawns <= lines[i - 1].assessment.centipawns);
        CHECK(lines[i].actions[0].bits() != lines[i - 1].actions[0].bits());
    }
}

TEST_CASE("The search obeys searchmoves and the node limit") {
    const Game game = game_of("chess");
    SearchTask task;
    task.limits.candidates = {game.parse("f2f3"), game.parse("f2f3")};
    task.limits.nodes = 5000;
    const SearchOutput result = search_to_depth(game, 50, task);
    CHECK(result.token == "f2f3");
    CHECK(result.decision.nodes == Approx(5000).margin(10));
}

}  // namespace riposte::test
