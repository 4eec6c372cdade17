#include <fmt/format.h>

#include <set>

#include "tests/bench/tournament/match_fixture.hpp"
#include "tests/support/processes.hpp"

namespace riposte::test {
namespace {

std::vector<std::string> lines_starting(const std::string& text, std::string_view start) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with(start)) lines.emplace_back(line);
    }
    return lines;
}

}  // namespace

TEST_CASE_METHOD(MatchFixture, "A faulty engine forfeits, is restarted, and the match goes on") {
    struct Row {
        std::string fault;
        std::string keys;
        std::string termination;
        std::string ending;
    };
    const Row row = GENERATE(values<Row>({
        {"exit", "", "abandoned", "exits with status 3"},
        {"signal", "", "abandoned", crashed_exit_text()},
        {"close", "", "abandoned", "closes its input or output"},
        {"hang", ",timeout=0.3", "stalled connection", "does not answer"},
        {"chatter", ",timeout=0.3", "stalled connection", "does not answer"},
        {"hang", ",tc=0.2", "time forfeit", "loses on time"},
        {"hang", ",st=0.1", "time forfeit", "loses on time"},
        {"flood", "", "rules infraction", "floods its output"},
        {"endless-line", "", "rules infraction", "floods its output"},
        {"illegal", "", "illegal move", "makes the illegal move 'a1)(a1'"},
        {"none", "", "illegal move", "makes the illegal move '(none)'"},
    }));
    INFO(row.fault << row.keys);
    const auto standings =
        play({{"nodes", "1000"},
              {"engine", mock("bad", "fault=" + row.fault + " log=" + path("log")) + row.keys}});
    CHECK(standings.engines()[0].forfeits == 2);
    CHECK(standings.engines()[0].score.losses == 2);
    CHECK(standings.engines()[1].forfeits == 0);
    CHECK(lines_starting(read("log"), "uci").size() == 4);  // "uci" and "ucinewgame", twice
    for (const pgn::Record& record : games()) {
        CHECK(tag_of(record, "Termination") == row.termination);
        CHECK_THAT(record.annotations.back().comment, contains(row.ending));
    }
}

TEST_CASE_METHOD(MatchFixture, "A game that ends in a crash keeps its moves") {
    play({{"engine", mock("bad", "fault=exit after=3")}, {"plies", "0"}});
    CHECK(games()[0].game.ply_count() == 6);
    CHECK(games()[1].game.ply_count() == 7);
}

TEST_CASE_METHOD(MatchFixture,
                 "An engine that exits between games or ignores quit forfeits nothing") {
    const auto standings =
        play({{"engine", mock("a", "fault=one-game")}, {"engine", mock("b", "fault=stay")}});
    CHECK(standings.game_count() == 2);
    CHECK(standings.engines()[0].forfeits + standings.engines()[1].forfeits == 0);
}

TEST_CASE_METHOD(MatchFixture, "An engine that cannot play is refused before any game") {
    const auto refused = [&](const tournament::Flags& changes, const char* cause) {
        CHECK_THROWS_WITH(play(changes), contains(cause));
    };
    refused({{"engine", "cmd=" + path("missing")}}, "No such file");
    refused({{"engine", "cmd=true; touch " + path("ran")}}, "needs an arg=");
    refused({{"engine", mock("a", "fault=leave")}},
            "engine a exits with status 0 when it is started");
    refused({{"engine", mock("a", "fault=mute") + ",timeout=1"}}, "engine a does not answer");
    refused({{"engine", mock("a") + ",dir=" + path("missing")}}, "is not a folder");
    refused({{"each", "option.Hsah=1"}}, "engine a: it has no option 'Hsah'");
    refused({{"each", "option.hash=65"}}, "Hash must be a whole number from 1 to 64");
    refused({{"variant", "seirawan"}}, "it does not play seirawan");
    CHECK(std::filesystem::is_empty(path("")));
}

TEST_CASE_METHOD(MatchFixture, "An XBoard engine without setboard is refused a shuffled start") {
    CHECK_THROWS_WITH(
        play({{"variant", "fischerandom"}, {"engine", "proto=xboard," + mock("x", "edit=1")}}),
        contains("engine x: these openings need the feature setboard"));
}

TEST_CASE_METHOD(MatchFixture,
                 "An engine runs in its dir, and its output and errors can be logged") {
    std::filesystem::copy_file(RIPOSTE_MOCK_ENGINE, os::program_file(path("engine")));
    play({{"log", path("both.log")}, {"engine", "cmd=engine,arg=log=own.log,dir=" + path("")}});
    CHECK(read("own.log").starts_with("uci\n"));
    CHECK_THAT(read("both.log"),
               contains(" engine(") && contains(") < go depth 3\n") && contains(") > bestmove "));
    CHECK_THROWS(play({{"out", path("other")},
                       {"engine", mock("a", "oh fault=leave") + ",stderr=" + path("errors")}}));
    CHECK(read("errors") == "[oh]\n");
}

TEST_CASE_METHOD(MatchFixture, "Stored games of each variant replay to their recorded result") {
    const std::string variant = GENERATE("chess", "fischerandom", "musketeer", "chess2");
    const bool own_setup = GENERATE(false, true);
    play({{"variant", variant}, {"games", "2"}, {own_setup ? "own-setup" : "seed", "5"}});
    REQUIRE(games().size() == 2);
    for (const pgn::Record& record : games()) {
        CHECK(record.game.variant().chess960 == (variant == "fischerandom"));
        CHECK(record.result == record.game.outcome().result);
        CHECK(tag_of(record, "Termination") == "normal");
        CHECK(tag_of(record, "Pieces").size() == (variant == "musketeer" ? 2 : 0));
        CHECK((record.annotations[1].comment == "book") != own_setup);
        CHECK(record.annotations.back().comment.starts_with("+0.00/3 "));
    }
}

TEST_CASE_METHOD(MatchFixture, "The referee plays by the engines' rule options") {
    play({{"variant", "musketeer"}, {"each", "option.CheckForfeitsGate=true"}});
    CHECK(games().front().game.variant().check_forfeits_gate);
}

TEST_CASE_METHOD(MatchFixture,
                 "No engine is shown a sealed choice, and each decision is charged to its actor") {
    // The increment dwarfs any thinking time, so a clock shows how often it has been charged.
    constexpr std::int64_t increment = 1'000'000;
    play({{"variant", "chess2"},
          {"own-setup", ""},
          {"games", "24"},
          {"maxmoves", "40"},
          {"tc", "500+1000"},
          {"engine", mock("a", "log=" + path("log"))},
          {"engine", mock("b", "log=" + path("log"))}});
    const std::string log = read("log");
    const std::vector<std::string> positions = lines_starting(log, "position");
    const std::vector<std::string> searches = lines_starting(log, "go");
    std::size_t asked = 0;
    std::set<Phase> phases;
    for (const pgn::Record& record : games()) {
        std::vector<std::string> shown;
        std::array<std::int64_t, 2> decisions{};
        for (const Ply& ply : record.game.record()) {
            std::vector<std::string> expected = shown;
            if (ply.phase == Phase::army && ply.actor == black) expected.back() = "army?";
            if (ply.phase == Phase::answer) expected.back() = "bid?";
            REQUIRE(positions.at(asked) ==
                    "position startpos" + (shown.empty() ? "" : " moves " + join(expected)));
            const std::vector<std::string_view> go = split_words(searches.at(asked++));
            REQUIRE(*to_integer(go[2]) / increment == decisions[white]);
            REQUIRE(*to_integer(go[6]) / increment == decisions[black]);
            ++decisions[ply.actor];
            shown.push_back(ply.token);
            phases.insert(ply.phase);
        }
    }
    CHECK(asked == positions.size());
    CHECK(phases == std::set{Phase::move, Phase::army, Phase::king_turn, Phase::challenge,
                             Phase::answer, Phase::bluff});

    const std::vector<std::string> seeds = lines_starting(log, "setoption name Seed");
    CHECK(std::set(seeds.begin(), seeds.end()).size() == 48);
}

TEST_CASE_METHOD(MatchFixture, "An engine that answers with a sealed placeholder forfeits") {
    const auto standings =
        play({{"variant", "chess2"}, {"own-setup", ""}, {"engine", mock("a", "fault=sealed")}});
    CHECK(standings.engines()[0].forfeits == 2);
    CHECK(tag_of(games().front(), "Termination") == "illegal move");
}

TEST_CASE_METHOD(MatchFixture, "Thinking time accumulates, and timemargin allows an overrun") {
    const bool has_margin = GENERATE(false, true);
    const auto standings = play(
        {{"maxmoves", "6"},
         {"plies", "0"},
         {"engine", mock("a", "delay=30") + ",tc=0.1" + (has_margin ? ",timemargin=60000" : "")}});
    CHECK(standings.engines()[0].forfeits == (has_margin ? 0 : 2));
}

TEST_CASE_METHOD(MatchFixture, "Running out of time is a draw if the opponent cannot win") {
    const auto [variant, fen, result] = GENERATE(table<std::string, std::string, Result>({
        {"chess", "8/8/8/3k4/8/8/1R6/6K1 w - - 0 1", Result::draw},
        {"chess", "8/7p/8/3k4/8/8/1R6/6K1 w - - 0 1", Result::black_wins},
        {"chess2", "3k4/8/8/8/8/8/1R6/6K1 w - - 0 1 cc 33", Result::black_wins},
    }));
    play({{"variant", variant},
          {"games", "1"},
          {"openings", write("book.epd", fen)},
          {"engine", mock("a", "fault=hang") + ",tc=0.05"}});
    CHECK(games().at(0).result == result);
    CHECK(tag_of(games().at(0), "Termination") == "time forfeit");
}

TEST_CASE_METHOD(MatchFixture, "The moves of the opening count towards the time control") {
    const auto first_search = [&](const std::string& name, const std::string& control) {
        play({{"out", path(name)},
              {"games", "1"},
              {"maxmoves", "1"},
              {"tc", control},
              {"openings", write("book.pgn", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *")},
              {"engine", mock("a")},
              {"engine", mock("b", "log=" + path(name + ".log"))}});
        return lines_starting(read(name + ".log"), "go").at(0);
    };
    CHECK(first_search("within", "10/60+1") ==
          "go wtime 60000 winc 1000 btime 60000 binc 1000 movestogo 8 depth 3");
    CHECK(first_search("past", "2/60") ==
          "go wtime 120000 winc 0 btime 120000 binc 0 movestogo 2 depth 3");
}

TEST_CASE("A clock counts only normal turns towards the control") {
    tournament::Clock clock(tournament::TimeControl::parse("2/1:00+0.5"));
    clock.charge(Milliseconds(1500), Phase::move);
    clock.charge(Milliseconds(1500), Phase::king_turn);
    CHECK(clock.moves_to_go() == 1);
    CHECK(clock.reading().remaining == Milliseconds(58'000));
    clock.charge(Milliseconds(500), Phase::move);
    CHECK(clock.moves_to_go() == 2);
    CHECK(clock.reading().remaining == Milliseconds(118'000));
}

TEST_CASE_METHOD(MatchFixture, "Adjudication needs both engines to agree") {
    const auto ending = [&](const std::string& name, int first, int second) {
        play({{"out", path(name)},
              {"plies", "0"},
              {"resign", "movecount=2,score=500"},
              {"draw", "movenumber=3,movecount=1,score=10"},
              {"maxmoves", "4"},
              {"engine", mock("a", fmt::format("score={}", first))},
              {"engine", mock("b", fmt::format("score={}", second))}});
        const pgn::Record record = games(name).front();
        CHECK(tag_of(record, "Termination") == "adjudication");
        return fmt::format("{} {}", record.game.ply_count(),
                           split(record.annotations.back().comment, ',')[1]);
    };
    CHECK(ending("lost", -500, 600) == "4  Black wins by adjudication");
    CHECK(ending("level", 10, -3) == "6  Draw by adjudication");
    CHECK(ending("disputed", 900, 0) == "8  Draw by the move limit");
}

TEST_CASE_METHOD(MatchFixture,
                 "An XBoard engine is sent its settings and moves, and can forfeit or resign") {
    const auto play_xboard = [&](const std::string& name, const std::string& script) {
        return play({{"out", path(name)},
                     {"variant", "fischerandom"},
                     {"engine", "option.Hash=8,proto=xboard,tc=40/90+0.05,depth=2," +
                                    mock("x", script + " log=" + path(name + ".log"))}});
    };
    CHECK(play_xboard("plain", "score=100002").engines()[0].forfeits == 0);
    CHECK_THAT(read("plain.log"), contains("rejected novelty\n") && contains("memory 8\n") &&
                                      contains("new\nvariant fischerandom\nforce\nsetboard ") &&
                                      contains("level 40 1:30 0.05\nsd 2\n") &&
                                      contains("time 9000\notim 9000\ngo\n"));
    CHECK_THAT(read("plain/games.pgn"), contains("{+M2/3 "));
    for (const pgn::Record& record : games("plain")) CHECK(record.game.outcome().is_over());

    CHECK(play_xboard("san", "san=1").engines()[0].forfeits == 0);
    CHECK_THAT(read("san.log"), contains("usermove K"));
    CHECK(play_xboard("refuse", "fault=refuse").engines()[0].forfeits == 2);
    const tournament::EngineTotals resigner = play_xboard("resign", "fault=resign").engines()[0];
    CHECK(resigner.score.losses == 2);
    CHECK(resigner.forfeits == 0);
}

TEST_CASE_METHOD(MatchFixture,
                 "An XBoard engine is sent Chess960 castling in a form that it accepts") {
    std::ofstream(path("book.pgn")) << "[Variant \"fischerandom\"]\n"
                                       "[FEN \"4k3/8/8/8/8/8/8/R1K5 w A - 0 1\"]\n\n1. O-O-O *\n";
    const auto log_of = [&](const std::string& name, const std::string& script) {
        const auto standings =
            play({{"out", path(name)},
                  {"variant", "fischerandom"},
                  {"openings", path("book.pgn")},
                  {"engine",
                   "proto=xboard,depth=1," + mock("x", script + " log=" + path(name + ".log"))}});
        CHECK(standings.engines()[0].forfeits == 0);
        return read(name + ".log");
    };
    CHECK_THAT(log_of("letters", ""), contains("usermove O-O-O\n") && !contains("usermove c1a1"));
    CHECK_THAT(log_of("squares", "fault=no-letters"), contains("usermove c1a1\n"));
}

}  // namespace riposte::test
