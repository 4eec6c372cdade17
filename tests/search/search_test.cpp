#include "search/control/time_manager.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/searching.hpp"

namespace riposte::test {
namespace {

Searched search_to_depth(const Game& game, int depth, Task task = {}, std::size_t threads = 1) {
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
    const Searched third = search_after(there + "e3f1 " + there);
    CHECK(third.token == "e3f1");
    CHECK(third.decision.assessment.centipawns == 0);
}

TEST_CASE("A finished game gets no action") {
    const Searched mated = search_to_depth(game_of("chess", "R5k1/5ppp/8/8/8/8/8/4K3 b"), 5);
    CHECK_FALSE(mated.decision.action);
    CHECK(mated.decision.assessment.mate_in == 0);
}

TEST_CASE("Several best lines differ, come best first, and can be played") {
    const Game game = game_of("musketeer", "", musketeer_set_up);
    Task task;
    task.multi_pv = 3;
    const std::vector<Line> lines = search_to_depth(game, 6, task).lines;
    REQUIRE(lines.size() == 18);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        CHECK(game.preview(lines[i].actions).size() == lines[i].actions.size());
        if (lines[i].rank == 1) continue;
        CHECK(lines[i].assessment.centipawns <= lines[i - 1].assessment.centipawns);
        CHECK(lines[i].actions[0].bits() != lines[i - 1].actions[0].bits());
    }
}

TEST_CASE("Search keeps to the candidates and to the node limit") {
    const Game game = game_of("chess");
    Task task;
    task.limits.candidates = {game.parse("f2f3"), game.parse("f2f3")};
    task.limits.nodes = 5000;
    const Searched result = search_to_depth(game, 50, task);
    CHECK(result.token == "f2f3");
    CHECK(result.decision.nodes == Approx(5000).margin(10));
}

TEST_CASE("The hash table returns what was stored, with mates counted from the new ply") {
    TranspositionTable table(1);
    table.store(0x123456789, 5, {Action(e2, e4), win_in(9), -70, 12, Bound::lower, true});
    const TTEntry entry = table.probe(0x123456789, 3);
    CHECK(entry.action.to() == e4);
    CHECK(entry.score == win_in(7));
    table.store(0x987654321, 5, {.score = 10, .static_eval = -70});
    CHECK(table.probe(0x987654321, 3).static_eval == -70);
    CHECK(entry.depth == 12);
    CHECK(table.probe(0x12345678A, 3).bound == Bound::none);
    table.clear();
    CHECK(table.probe(0x123456789, 3).bound == Bound::none);
}

TEST_CASE("In a full bucket the shallowest entry gives way, and an old one counts as shallower") {
    TranspositionTable table(1);
    // Such small keys all have the first bucket.
    const auto store = [&](Key key, int depth) {
        table.store(key, 0, {.score = 0, .depth = depth, .bound = Bound::exact});
    };
    const auto depths = [&] {
        std::vector<int> found;
        for (const Key key : {1, 2, 3, 4, 5}) found.push_back(table.probe(key, 0).depth);
        return found;
    };
    store(1, 9);
    store(2, 3);
    store(3, 6);
    store(4, 5);
    CHECK(depths() == std::vector{9, 0, 6, 5, 0});
    table.start_search({});
    store(4, 4);
    store(5, 1);
    CHECK(depths() == std::vector{9, 0, 0, 4, 1});
}

TEST_CASE("The hash table gives a mate to no other position, nor under other repetitions") {
    TranspositionTable table(1);
    constexpr Key key = 0x1234567800000042;
    constexpr Key same_check = key ^ 0x10000000;
    table.store(key, 0, {.score = 50, .depth = 1, .bound = Bound::lower});
    REQUIRE(table.probe(same_check, 0).score == 50);
    table.store(key, 0, {.score = win_in(3), .depth = 1, .bound = Bound::lower});
    CHECK(table.probe(key, 0).score == win_in(3));
    CHECK(table.probe(same_check, 0).bound == Bound::none);
    table.start_search(std::array{Key{0x123456789}});
    CHECK(table.probe(key, 0).bound == Bound::none);
}

TEST_CASE("No time control lets the clock run out") {
    const Milliseconds remaining(GENERATE(-5, 0, 1, 50, 1000, 3'600'000));
    const Milliseconds increment(GENERATE(0, 10, 30'000));
    Limits limits;
    limits.moves_to_go = GENERATE(-1, 0, 1, 2, 40);
    limits.clocks[black] = {remaining, increment};
    const TimeManager budget(limits, black, Milliseconds(10));
    const Stability doubtful{
        .stable_iterations = 0, .best_move_node_percent = 0, .score_drop = 500};
    CHECK(budget.optimum(doubtful) <= budget.maximum());
    CHECK(budget.maximum() <= std::max(remaining - Milliseconds(10), Milliseconds(0)));
    if (remaining.count() >= 1000) CHECK(budget.optimum({}) >= remaining / 100);
}

TEST_CASE("a low clock is left to grow by its increment") {
    Limits limits;
    limits.clocks[white] = {Milliseconds(100), Milliseconds(20)};
    CHECK(TimeManager(limits, white, Milliseconds(10)).maximum() < Milliseconds(20));
}

}  // namespace riposte::test
