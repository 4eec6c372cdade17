#include "tests/bench/tournament/match_fixture.hpp"

namespace riposte::test {

TEST_CASE_METHOD(MatchFixture,
                 "A value that the engine did not declare is refused before any game") {
    for (const std::string protocol : {"uci", "xboard"}) {
        const std::string engine = mock("a", "log=" + path(protocol)) + ",proto=" + protocol;
        CHECK_THROWS_WITH(play({{"engine", engine + ",option.Style=Very"}}),
                          contains("Style must be one of Solid, Very wild, not 'Very'"));
        CHECK_FALSE(std::filesystem::exists(path("out")));
        play({{"out", path(protocol + "-out")},
              {"maxmoves", "1"},
              {"engine", engine + ",option.style=very WILD"}});
        CHECK_THAT(read(protocol),
                   contains("Style value Very wild\n") || contains("Style=Very wild\n"));
    }
}

TEST_CASE_METHOD(MatchFixture, "An XBoard engine that rejects an option stops the match") {
    const std::string script = GENERATE("fault=no-options", "fault=no-options bare=1");
    CHECK_THROWS_WITH(
        play({{"engine", mock("a", script) + ",proto=xboard,option.Style=Solid"}}),
        contains("engine a: it rejects") && contains("Error (not now): option Style"));
}

TEST_CASE_METHOD(MatchFixture,
                 "An XBoard engine that lists no variants plays chess, and only that") {
    const std::string engine = mock("a", "bare=1") + ",proto=xboard";
    CHECK_THROWS_WITH(play({{"engine", engine}, {"variant", "seirawan"}}),
                      contains("does not play seirawan"));
    const tournament::EngineTotals totals =
        play({{"engine", engine}, {"maxmoves", "9"}}).engines()[0];
    CHECK(totals.score.games() == 2);
    CHECK(totals.forfeits == 0);
}

TEST_CASE_METHOD(MatchFixture,
                 "An XBoard engine gets a button without a value, and whole seconds") {
    play({{"maxmoves", "1"},
          {"engine", mock("a", "log=" + path("log")) + ",proto=xboard,option.Clear=true,st=1.5"}});
    CHECK_THAT(read("log"), contains("\noption Clear\n") && contains("\nst 2\n"));
}

TEST_CASE_METHOD(MatchFixture, "Musketeer is played over XBoard, and over UCI with ten rows") {
    const std::string keys = GENERATE(",proto=xboard", ",fen=ten-rows");
    const std::string engine = mock("a", "log=" + path("log")) + keys;
    CHECK_THROWS_WITH(play({{"variant", "musketeer"}, {"own-setup", ""}, {"engine", engine}}),
                      contains("have no picks or placements"));
    const auto standings = play({{"variant", "musketeer"},
                                 {"maxmoves", "10"},
                                 {"openings", write("book", "C L C@b0 C@b9 L@g0 L@g9 Nc3 *")},
                                 {"engine", engine},
                                 {"engine", "cmd=" RIPOSTE_PROGRAM ",depth=1" + keys}});
    CHECK(standings.engines()[0].forfeits + standings.engines()[1].forfeits == 0);
    CHECK_THAT(
        read("log"),
        contains(" *c****l*/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/*C****L* w KQkq - 0 1") &&
            contains(keys == ",proto=xboard" ? "\nusermove b1c3c\n" : " moves b1c3\n") &&
            !contains("@"));
}

}  // namespace riposte::test
