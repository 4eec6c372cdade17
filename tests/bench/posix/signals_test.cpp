#include <csignal>

#include "tests/bench/tournament/running_riposte.hpp"

namespace riposte::test {

TEST_CASE_METHOD(InterruptedMatch, "A match resumes after Ctrl-C") {
    check_resumes([](int id) { kill(id, SIGINT); }, "exits with status 130");
}

TEST_CASE_METHOD(InterruptedMatch, "No engine outlives a runner that is asked to stop") {
    const int number = GENERATE(SIGINT, SIGTERM);
    check_no_engine_is_left([number](int id) { kill(id, number); });
}

TEST_CASE_METHOD(MatchFixture, "Time in which the runner is suspended forfeits no game") {
    RunningRiposte runner({RIPOSTE_PROGRAM, "match"},
                          flags({{"games", "1"},
                                 {"maxmoves", "1"},
                                 {"engine", mock("a", "delay=300 log=" + path("log")) + ",tc=2"}}),
                          path("errors"));
    REQUIRE(
        wait_until([&] { return read_if_exists(path("log")).find("\ngo ") != std::string::npos; }));
    kill(runner.id(), SIGSTOP);
    std::this_thread::sleep_for(Milliseconds(2100));
    kill(runner.id(), SIGCONT);
    CHECK(runner.wait_for_exit() == "exits with status 0");
    CHECK(tag_of(games().at(0), "Termination") == "adjudication");
}

TEST_CASE_METHOD(MatchFixture, "A full disk is a clear error, and loses no game") {
    const tournament::Flags match = {{"games", "20"}, {"maxmoves", "40"}};
    RunningRiposte limited(
        {"sh", "-c", "ulimit -f 24 && exec \"$@\"", "sh", RIPOSTE_PROGRAM, "match"}, flags(match),
        path("errors"));
    CHECK(limited.wait_for_exit() == "exits with status 2");
    CHECK_THAT(read("errors"), contains("cannot write " + path("out/games.pgn: File too large")));
    CHECK(read("out/games.pgn").ends_with("\n\n"));
    const std::string before = read("out/games.pgn");
    CHECK(play(match).game_count() == 20);
    CHECK(read("out/games.pgn").starts_with(before));
    CHECK(games().size() == 20);
}

}  // namespace riposte::test
