#include "bench/tournament/results/folder.hpp"

#include <set>

#include "tests/bench/tournament/running_riposte.hpp"

namespace riposte::test {
TEST_CASE_METHOD(InterruptedMatch, "A killed match resumes with no game missing or doubled") {
    check_resumes(kill_outright, killed_exit_text());
}

TEST_CASE_METHOD(InterruptedMatch, "No engine outlives the runner, nor does an engine's child") {
    check_no_engine_is_left(kill_outright);
}

TEST_CASE_METHOD(MatchFixture, "A game that was cut short at any byte is played again") {
    const tournament::Flags match = {{"maxmoves", "1"}, {"plies", "0"}};
    const tournament::Manifest manifest = play(match).manifest();
    const std::vector<std::string> whole = digest();
    const std::string text = read("out/games.pgn");
    const std::size_t second = text.rfind("[Event ");
    for (std::size_t size = 0; size <= text.size(); ++size) {
        write("out/games.pgn", text.substr(0, size));
        const tournament::MatchFolder folder(path("out"), manifest);
        const std::size_t kept = size + 1 >= text.size() ? text.size()
                                 : size + 1 >= second    ? second
                                                         : 0;
        REQUIRE(read("out/games.pgn") == text.substr(0, kept));
    }
    // A power cut may leave zeros instead.
    write("out/games.pgn", text.substr(0, second + 30) + std::string(500, '\0'));
    play(match);
    CHECK(digest() == whole);
}

TEST_CASE_METHOD(MatchFixture, "A result inside a comment does not end a stored game") {
    const tournament::Flags match = {{"maxmoves", "1"}, {"engine", mock("a {")}};
    play(match);
    std::string text = read("out/games.pgn");
    text.replace(text.find("{book}"), 6, "{not 1-0\n[yet]}");
    write("out/games.pgn", text);
    CHECK(play(match).game_count() == 2);
    CHECK(read("out/games.pgn") == text);
}

TEST_CASE_METHOD(MatchFixture, "A damaged or foreign folder is refused and left as it is") {
    play();
    const std::string text = read("out/games.pgn");
    const auto refused = [&](const std::string& games_text, const char* cause) {
        write("out/games.pgn", games_text);
        CHECK_THROWS_WITH(play(), contains(cause));
        CHECK(read("out/games.pgn") == games_text);
    };
    refused("[Round \"9\"]\n" + text, "Round");
    refused(text + text, "holds GameNumber 1 twice");
    refused("\n1. e4 1-0\n\n" + text, "games.pgn: line 2: this game is not one of the match");
    refused(text.substr(0, text.find("{book}")) + "\n" + text, "this game lacks its result");
    refused(std::string(9, '\0') + text, "not a text file");
    refused(text + "my notes\n", "was not written by a match");
    refused(join(split(text, '\n'), "\r"), "from line 1 on was not written by a match");
    write("out/match.json", R"({"format": 3})");
    refused(text, "needs a later release");
    write("out/match.json", std::string(100000, '['));
    refused(text, "match.json: not the settings of a match");
    std::filesystem::remove(path("out/match.json"));
    refused(text, "holds games.pgn but no match.json");
}

TEST_CASE_METHOD(MatchFixture, "Neither match nor merge replaces a file that no match wrote") {
    const std::string name = GENERATE("report.html", "summary.json", "match.json", "games.pgn");
    play({{"out", path("shard")}, {"maxmoves", "1"}});
    std::filesystem::create_directory(path("out"));
    write("out/" + name, "{\"mine\": 1}");
    CHECK_THROWS_WITH(play(), contains(name));
    CHECK_THROWS_WITH(tournament::merge_folders({path("shard")}, path("out")), contains(name));
    CHECK(read("out/" + name) == "{\"mine\": 1}");
    CHECK(std::distance(std::filesystem::directory_iterator(path("out")), {}) == 1);
}

TEST_CASE_METHOD(MatchFixture, "A match logs only to a log, and never to a file that it uses") {
    const tournament::Flags match = {{"maxmoves", "1"},
                                     {"openings", write("book", "1. e4 *")},
                                     {"each", "option.Weights=" + write("weights", "1 2 3")}};
    const auto play_with = [&](const tournament::KeyValue& flag) {
        tournament::Flags all = match;
        all.push_back(flag);
        play(all);
    };
    play_with({"log", path("log")});
    play_with({"log", path("log")});
    for (const std::string name : {"book", "weights", "out/games.pgn", "out/../out/match.json"}) {
        const std::string before = read(name);
        CHECK_THROWS_WITH(play_with({"log", path(name)}), contains("also uses it"));
        CHECK_THROWS_WITH(play_with({"each", "stderr=" + path(name)}), contains("also uses it"));
        CHECK(read(name) == before);
    }
    CHECK_THROWS_WITH(play_with({"log", write("notes", "1. mine")}), contains("not the log"));
    CHECK_THROWS_WITH(play({{"openings", path("out/games.pgn")}, {"plies", "1"}}),
                      contains("also uses it"));
}

TEST_CASE_METHOD(MatchFixture,
                 "A match recognises its own report whatever the engines are called") {
    const std::string name = GENERATE(std::string("The piece X"), std::string(1000, '&'));
    play({{"maxmoves", "1"}, {"engine", mock(name)}});
    CHECK(play({{"maxmoves", "1"}, {"engine", mock(name)}}).game_count() == 2);
}

TEST_CASE_METHOD(MatchFixture,
                 "Resuming with other settings is refused, and the message names them") {
    play({{"tc", "60+1"}});
    const std::string before = read("out/games.pgn");
    CHECK_THROWS_WITH(play({{"tc", "60+2"}}), contains("engine 1 tc is '60+1' there, not '60+2'"));
    CHECK_THROWS_WITH(play({{"tc", "60+1"}, {"seed", "7"}, {"each", "option.Hash=2"}}),
                      contains("seed is '1' there, not '7'") &&
                          contains("engine 2 option.Hash is unset there, not '2'"));
    CHECK(play({{"tc", "1:00+1.0"}, {"concurrency", "3"}}).game_count() == 2);
    CHECK(read("out/games.pgn") == before);
}

TEST_CASE_METHOD(MatchFixture, "A folder of format 1 opens with its results") {
    write("match.json", R"({"format": 1, "settings": {
        "variant": "musketeer", "games": "4", "engine 1 name": "a", "engine 2 name": "b"}})");
    const auto manifest = tournament::Manifest::from_json(read("match.json"));
    write("games.pgn",
          "[White \"b\"]\n[Black \"a\"]\n[Result \"0-1\"]\n[GameNumber \"2\"]\n[Pieces \"CL\"]\n"
          "[Termination \"time forfeit\"]\n\nC L 0-1\n\n");
    const tournament::MatchFolder folder(path(""), manifest);
    CHECK(folder.standings().has(1));
    CHECK(folder.standings().engines()[1].forfeits == 1);
    CHECK(folder.standings().setups().at("CL").first_engine.wins == 1);
}

TEST_CASE_METHOD(
    MatchFixture,
    "A folder of format 1 can be extended by games and an engine, even across a kill") {
    const std::string sample = RIPOSTE_TEST_DATA "/format-1/musketeer-match";
    std::filesystem::copy(sample, path("out"));
    const tournament::Flags match = {
        {"out", path("out")}, {"variant", "musketeer"},
        {"nodes", "300"},     {"maxmoves", "20"},
        {"games", "4"},       {"engine", "name=a"},
        {"engine", "name=b"}, {"engine", mock("c", "fault=hang after=30 unless=" + path("cure"))}};
    const auto count_games = [&] {
        return split(read_if_exists(path("out/games.pgn")), '[').size();
    };
    const std::size_t at_first = count_games();
    {
        RunningRiposte killed({RIPOSTE_PROGRAM, "match"}, match, path("errors"));
        REQUIRE(wait_until([&] { return count_games() > at_first; }));
        kill_outright(killed.id());
        CHECK(killed.wait_for_exit() == killed_exit_text());
    }
    CHECK(games().size() < 12);
    write("cure", "");
    CHECK(RunningRiposte({RIPOSTE_PROGRAM, "match"}, match, path("errors")).wait_for_exit() ==
          "exits with status 0");

    CHECK(read("out/games.pgn").starts_with(read_file(sample + "/games.pgn")));
    std::set<std::string> pairings;
    for (const pgn::Record& game : games()) {
        pairings.insert(tag_of(game, "Round") + tag_of(game, "White") + tag_of(game, "Black"));
    }
    CHECK(games().size() == 12);
    CHECK(join(pairings) == "1ab 1ac 1ba 1bc 1ca 1cb 2ab 2ac 2ba 2bc 2ca 2cb");
    CHECK_THAT(read("out/summary.json"), contains("\"rating\""));
    CHECK_THAT(read("out/report.html"), contains("Crosstable"));
}

TEST_CASE_METHOD(MatchFixture,
                 "A round robin or gauntlet can be extended in any steps, but not shortened") {
    const bool is_gauntlet = GENERATE(false, true);
    const auto grow = [&](int engines, int games) {
        tournament::Flags match = {
            {"games", std::to_string(games)}, {"maxmoves", "1"}, {"plies", "0"}};
        if (is_gauntlet) match.push_back({"gauntlet", ""});
        for (int i = 0; i < engines; ++i) match.push_back({"engine", mock(std::to_string(i))});
        return play(match);
    };
    grow(2, 1);
    grow(3, 1);
    grow(3, 3);
    const tournament::Standings standings = grow(4, 5);
    for (int engine = 0; engine < 4; ++engine) {
        for (int other = engine + 1; other < 4; ++other) {
            CHECK(standings.head_to_head(engine, other).counts.games() ==
                  (is_gauntlet && engine > 0 ? 0 : 5));
        }
    }
    CHECK(grow(4, 5).game_count() == std::ssize(games()));
    CHECK_THROWS_WITH(grow(4, 4), contains("games is '5' there, not '4'"));
    CHECK_THROWS_WITH(grow(3, 5), contains("engine 4 name is '3' there"));
}

TEST_CASE_METHOD(MatchFixture, "Merged shards have the same games as a single run") {
    const auto round_robin = [&](const std::string& folder, const std::string& shard,
                                 const std::string& seed = "1") {
        return play({{"out", path(folder)},
                     {"shard", shard},
                     {"seed", seed},
                     {"variant", "musketeer"},
                     {"games", "7"},
                     {"maxmoves", "20"},
                     {"engine", mock("a")},
                     {"engine", mock("b")},
                     {"engine", mock("c")}});
    };
    CHECK(round_robin("single", "1/1").game_count() == 21);
    CHECK(round_robin("1", "1/3").game_count() == 9);
    round_robin("2", "2/3");
    round_robin("3", "0/3");

    const auto merge = [&](std::vector<std::string> folders) {
        for (std::string& folder : folders) folder = path(folder);
        folders.insert(folders.begin(), {RIPOSTE_PROGRAM, "merge"});
        return RunningRiposte(folders, {{"out", path("out")}}, path("errors")).wait_for_exit();
    };
    CHECK(merge({"3", "1", "1"}) == "exits with status 1");
    CHECK_THAT(read("errors"), contains("6 of 21 games are missing"));
    CHECK(merge({"1", "2", "3"}) == "exits with status 0");
    CHECK(digest() == digest("single"));
    CHECK(read("out/summary.json") == read("single/summary.json"));

    round_robin("other", "2/3", "9");
    CHECK(merge({"1", "other"}) == "exits with status 2");
    CHECK_THAT(read("errors"), contains("seed is '9' there, not '1'"));
}

TEST_CASE_METHOD(MatchFixture, "An SPRT stops by itself, on whole pairs, and stays stopped") {
    const tournament::Flags match = {{"sprt", "elo0=0,elo1=100"},
                                     {"games", "1000"},
                                     {"concurrency", "3"},
                                     {"engine", mock("a", "fault=illegal")}};
    const tournament::Standings standings = play(match);
    CHECK(standings.verdict() == tournament::Verdict::h0);
    CHECK(standings.game_count() < 100);
    CHECK(standings.game_count() == 2 * standings.engines()[0].pairs[0]);
    CHECK(play(match).game_count() == standings.game_count());
    CHECK_THAT(read("out/summary.json"), contains(R"("verdict": "H0")"));
}

TEST_CASE_METHOD(MatchFixture, "Riposte repeats a node-limited match at any concurrency") {
    const std::string variant = GENERATE("musketeer", "chess2");
    for (const char* concurrency : {"1", "3"}) {
        RunningRiposte runner({RIPOSTE_PROGRAM, "match"},
                              flags({{"out", path(concurrency)},
                                     {"concurrency", concurrency},
                                     {"variant", variant},
                                     {"games", "6"},
                                     {"nodes", "200"},
                                     {"engine", ""},
                                     {"engine", ""}}),
                              path("errors"));
        CHECK(runner.wait_for_exit() == "exits with status 0");
    }
    CHECK(read("errors").empty());
    CHECK(digest("1") == digest("3"));
    CHECK(tag_of(games("1").front(), "Black") == "riposte-2");
}

}  // namespace riposte::test
