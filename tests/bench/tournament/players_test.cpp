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
                 "An XBoard engine is sent a button without a value, and st in whole seconds") {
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

TEST_CASE_METHOD(MatchFixture, "A move's comment has the last exact score, and never a bound") {
    const auto [protocol, line, comment] = GENERATE(table<std::string, std::string, std::string>({
        {"uci", "info depth 8 score mate 6 upperbound pv e2e4", "+0.15/3 "},
        {"uci", "info depth 8 score cp 90 lowerbound", "+0.15/3 "},
        {"uci", "info depth 8 pv e2e4 score cp +90 string no upperbound", "+0.90/8 "},
        {"xboard", "8 -90 0 10 e4 e5?", "+0.15/3 "},
        {"xboard", "8 90 0 10 e4 !", "+0.15/3 "},
        {"xboard", "0 0 0 0 (e4 64%)", "+0.15/3 "},
        {"xboard", "8 +90 0 10 e4", "+0.90/8 "},
    }));
    INFO(line);
    play({{"games", "1"},
          {"maxmoves", "1"},
          {"plies", "0"},
          {"engine", mock("a", "score=15") + ",arg=say=" + line + ",proto=" + protocol}});
    CHECK_THAT(games().at(0).annotations.at(1).comment, contains(comment));
}

TEST_CASE_METHOD(MatchFixture, "An XBoard engine can resign in every way that the protocol lists") {
    const auto [line, resigns] = GENERATE(table<std::string, bool>({
        {"resign", true},
        {"computer resigns", true},
        {"White resigns the game", true},
        {"0-1 {White resigns}", true},
        {"0-1{I give up}", true},
        {"1-0 {resign}", true},
        {"Black mates", true},
        {"opponent mates", true},
        {"Black resigns", false},
        {"1-0 {Black resigns}", false},
        {"1/2-1/2 {Draw}", false},
        {"Black to move next", false},
        {"# resign at -900", false},
    }));
    INFO(line);
    play({{"games", "1"},
          {"maxmoves", "1"},
          {"plies", "0"},
          {"engine", mock("a") + ",proto=xboard,arg=say=" + line}});
    CHECK(games().at(0).result == (resigns ? Result::black_wins : Result::draw));
    CHECK(tag_of(games().at(0), "Termination") == (resigns ? "normal" : "adjudication"));
}

TEST_CASE_METHOD(MatchFixture, "An XBoard engine that says done=0 may take long to load") {
    // With this timeout, any other reply is due in three seconds.
    const auto standings = play({{"games", "1"},
                                 {"maxmoves", "1"},
                                 {"engine", mock("a", "load=3500") + ",proto=xboard,timeout=3"}});
    CHECK(standings.game_count() == 1);
}

TEST_CASE_METHOD(MatchFixture, "An engine is sent the position after castling by one square") {
    const auto log_after = [&](const std::string& castling) {
        play(
            {{"out", path(castling)},
             {"variant-path", write("v.ini", "[v:chess]\nstartFen = 4k3/8/8/8/8/8/8/R2K3R w KQ -")},
             {"variant", "v"},
             {"games", "1"},
             {"maxmoves", "1"},
             {"openings", write("book.pgn", "1. " + castling + " *")},
             {"engine", mock("a", "log=" + path(castling + ".log"))}});
        return read(castling + ".log");
    };
    CHECK_THAT(log_after("O-O"), contains("position startpos moves d1g1 "));
    CHECK_THAT(log_after("O-O-O"), contains("position fen 4k3/8/8/8/8/8/8/2KR3R b - - 1 1 moves"));
}

}  // namespace riposte::test
