#include "bench/support/content_hash.hpp"
#include "bench/tournament/results/folder.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/bench/tournament/match_fixture.hpp"

namespace riposte::test {
namespace {

/// Matches of one move a game, since only their settings matter.
class HashFixture : public MatchFixture {
public:
    tournament::Standings play_short(tournament::Flags changes, int games = 2) const {
        changes.insert(changes.begin(),
                       {{"maxmoves", "1"}, {"plies", "0"}, {"games", std::to_string(games)}});
        return play(changes);
    }

    /// A copy of the mock engine, which `rebuild_engine` changes.
    std::string copy_engine() const {
        std::filesystem::copy_file(RIPOSTE_MOCK_ENGINE, os::program_file(path("engine")));
        return "name=copy,cmd=" + path("engine");
    }

    void rebuild_engine() const {
        std::ofstream(os::program_file(path("engine")), std::ios::app) << "more";
    }
};

std::string hash_of_v(const std::string& text) {
    return hash_rules(*parse_variants(text).find("v"));
}

}  // namespace

TEST_CASE("The hash of the rules changes with each rule, and with nothing else") {
    const std::string base = "[v:chess]\ncustomPiece1 = n:NZ\n";
    for (const char* same : {"# A comment\r\n[v:chess]\r\ncustomPiece1=n:NZ\r\n",
                             "[other:chess]\ncastling = false\n[v:chess]\ncustomPiece1 = n:NZ\n",
                             "[parent:chess]\ncustomPiece2 = n:ZN\n[v:parent]\n"}) {
        CHECK(hash_of_v(same) == hash_of_v(base));
    }
    for (const char* rule :
         {"castling = false", "doubleStep = false", "promotionPieceTypes = q", "chess960 = true",
          "customPiece2 = b:mBcR", "startFen = 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"}) {
        INFO(rule);
        CHECK(hash_of_v(base + rule) != hash_of_v(base));
    }
}

TEST_CASE_METHOD(HashFixture, "A match is not extended after its rules have changed") {
    const tournament::Flags match = {{"variant-path", path("v.ini")}, {"variant", "v"}};
    write("v.ini", "[v:chess]\ncustomPiece1 = n:Z\n");
    play_short(match);
    write("v.ini", "# Zebras\n[v:chess]\ncustomPiece1 = n:Z\n[w:chess]\n");
    CHECK(play_short(match, 4).game_count() == 4);
    write("v.ini", "[v:chess]\ncustomPiece1 = n:QN\n");
    CHECK_THROWS_WITH(play_short(match, 6), contains("the rules of v differ"));
}

TEST_CASE_METHOD(HashFixture,
                 "A match is not resumed after an engine that joined it has been rebuilt") {
    const tournament::Flags match = {
        {"engine", mock("a")}, {"engine", mock("b")}, {"engine", copy_engine()}};
    play_short({});
    play_short(match);
    rebuild_engine();
    const std::string before = read("out/match.json");
    CHECK_THROWS_WITH(play_short(match, 4), contains("the program of engine 3 (copy) differs"));
    CHECK(read("out/match.json") == before);
}

TEST_CASE_METHOD(HashFixture, "A match is not resumed after a file of an engine has changed") {
    const std::string list = std::string("option.Weights=none") + os::path_list_separator();
    const auto [key, changed] = GENERATE_COPY(table<std::string, std::string>({
        {"option.Weights=nets/a", "nets/a"},
        {"option.Weights=nets/new", "nets/new"},
        {"option.Weights=nets", "nets/a"},
        {"option.Weights=nets", "nets/deeper/new"},
        {list + "nets", "nets/a"},
        {"arg=nets/a", "nets/a"},
        {"arg=--weights=nets/a", "nets/a"},
    }));
    INFO(key << " " << changed);
    std::filesystem::create_directories(path("nets/deeper"));
    write("nets/a", "old");
    const tournament::Flags match = {{"engine", mock("a") + ",dir=" + path("") + "," + key}};
    play_short(match);
    write("nets/a", "old");
    write("nets/.hidden", "new");
    CHECK(play_short(match, 4).game_count() == 4);
    write(changed, "new");
    CHECK_THROWS_WITH(play_short(match, 4), contains("the content of ") && contains("(engine 1 "));
}

TEST_CASE_METHOD(HashFixture, "A log that an engine writes does not keep a match from resuming") {
    const tournament::Flags match = {
        {"engine", mock("a") + ",dir=" + path("") +
                       ",option.Debug Log File=one,arg=--log,arg=two,arg=three"}};
    write("one", "old");
    write("two", "old");
    play_short(match);
    for (const int games : {4, 6}) {
        for (const char* name : {"one", "two", "three"}) write(name, std::to_string(games));
        CHECK(play_short(match, games).game_count() == games);
    }
}

TEST_CASE_METHOD(HashFixture,
                 "An input file is compared even if it is named like a log or a number") {
    const std::string setting =
        GENERATE("option.Weights=7", "arg=--logistic-model,arg=7", "arg=--learning-weights,arg=7",
                 "arg=--debug,arg=7", "arg=weights=7");
    const tournament::Flags match = {{"engine", mock("a") + ",dir=" + path("") + "," + setting}};
    write("7", "old");
    play_short(match);
    write("7", "newer");
    CHECK_THROWS_WITH(play_short(match, 4), contains("differs"));
}

TEST_CASE_METHOD(HashFixture, "An engine is not restarted with a file that has changed meanwhile") {
    const tournament::MatchSettings settings(flags(
        {{"engine", mock("a", "fault=exit") + ",option.Weights=" + write("weights", "old")}}));
    tournament::MatchCallbacks callbacks;
    callbacks.on_game = [&](const std::string&) { write("weights", "newer"); };
    tournament::StopSignal stop;
    CHECK_THROWS_WITH(run_match(settings, stop, callbacks),
                      contains("engine a: its file in option.Weights has changed"));
    CHECK(games().size() == 1);
}

TEST_CASE_METHOD(HashFixture, "Merging counts each game once, and refuses shards of other builds") {
    const std::string engine = copy_engine();
    const auto play_shard = [&](const std::string& folder, const std::string& shard) {
        play_short({{"out", path(folder)}, {"shard", shard}, {"engine", engine}}, 12);
        return path(folder);
    };
    const std::string half = play_shard("half", "1/2");
    const std::string third = play_shard("third", "1/3");
    std::filesystem::copy(half, path("copy"));
    CHECK(tournament::merge_folders({half, third, half, path("copy")}, path("out")).game_count() ==
          8);
    CHECK(games().size() == 8);

    rebuild_engine();
    const std::string rebuilt = play_shard("rebuilt", "2/2");
    const auto names_the_program = contains("the program of engine 1 (copy) differs");
    CHECK_THROWS_WITH(tournament::merge_folders({half, rebuilt}, path("new")), names_the_program);
    CHECK_THROWS_WITH(tournament::merge_folders({rebuilt}, path("out")), names_the_program);

    std::string format_1 = read("copy/match.json");
    replace_all(format_1, "\"format\": 2", "\"format\": 1");
    write("copy/match.json", format_1);
    CHECK_THROWS_WITH(tournament::merge_folders({path("copy"), half, rebuilt}, path("new")),
                      names_the_program);
}

TEST_CASE_METHOD(HashFixture, "A folder of format 1 gets hashes once games are added to it") {
    const tournament::Flags match = {{"engine", copy_engine()}};
    std::string format_1 = tournament::Manifest(play_short(match).manifest().settings()).json();
    replace_all(format_1, "\"format\": 2", "\"format\": 1");
    write("out/match.json", format_1);
    rebuild_engine();
    play_short(match);
    CHECK(read("out/match.json") == format_1);
    play_short(match, 4);
    rebuild_engine();
    CHECK_THROWS_WITH(play_short(match, 4), contains("the program of engine 1"));
}

TEST_CASE_METHOD(HashFixture,
                 "The stored folder of format 2 opens, and its hashes can be reproduced") {
    const std::string sample = RIPOSTE_TEST_DATA "/format-2/match";
    const tournament::Standings standings = tournament::merge_folders({sample}, path("out"));
    CHECK(standings.game_count() == 2);
    CHECK(read("out/match.json") == read_file(sample + "/match.json"));
    CHECK(read("out/games.pgn") == read_file(sample + "/games.pgn"));

    const tournament::Manifest::Hashes& hashes = standings.manifest().hashes();
    CHECK(hashes.at("rules") == hash_rules(*builtin_variant("musketeer")));
    CHECK(hashes.at("engine 1 option.EvalFile") ==
          hash_file(RIPOSTE_TEST_DATA "/format-1/chess.nnue"));
}

}  // namespace riposte::test
