#include <set>

#include "bench/openings/random_openings.hpp"
#include "bench/openings/setups.hpp"
#include "tests/bench/knight_odds.hpp"
#include "tests/bench/tournament/match_fixture.hpp"

namespace riposte::test {

TEST_CASE("Random openings cycle through every set-up, and depend only on the seed") {
    const VariantPtr variant = builtin_variant(GENERATE("musketeer", "chess2"));
    const std::vector<std::string> setups = openings::select_setups(*variant);
    REQUIRE(setups.size() == (variant->family == Family::chess ? 45 : 36));
    openings::RandomOpenings series(variant, setups, 7);
    std::set<std::string> seen;
    for (std::size_t index = 3; index < 3 + setups.size(); ++index) {
        const Game game = series.make(index);
        CHECK(game.phase() == Phase::move);
        CHECK(game.view().move_number == 5);
        seen.insert(openings::setup_of(game));
    }
    CHECK(seen == std::set(setups.begin(), setups.end()));
    CHECK(series.make(5).tokens() == openings::RandomOpenings(variant, setups, 7).make(5).tokens());
    CHECK(series.make(5).tokens() != openings::RandomOpenings(variant, setups, 8).make(5).tokens());
}

TEST_CASE("A deeper search finds no random opening lost") {
    openings::RandomOpenings series(builtin_variant("chess"), {""}, 1, 16);
    Engine engine;
    Limits limits;
    limits.nodes = 10'000;
    for (int index = 0; index < 20; ++index) {
        engine.set_game(series.make(index));
        CHECK(std::abs(engine.decide(limits).assessment.centipawns) < 450);
    }
}

TEST_CASE("Random openings keep the handicap of a lopsided start") {
    const bool is_white_down = GENERATE(true, false);
    const VariantPtr variant = knight_odds(is_white_down ? white : black);
    // With an odd number of plies, the side to move is not that of the start.
    openings::RandomOpenings series(variant, {""}, 1, GENERATE(7, 8));
    Engine engine;
    Limits limits;
    limits.nodes = 3000;
    Score sum = 0;
    for (int index = 0; index < 6; ++index) {
        const Game game = series.make(index);
        engine.set_game(game);
        sum += openings::score_for_white(game, engine.decide(limits));
    }
    CHECK((is_white_down ? -sum : sum) / 6 > 250);
}

TEST_CASE_METHOD(MatchFixture, "Each pair of a shuffled variant has its own back rank") {
    const std::string file = write("v.ini", "[mixed:chess2]\nshuffle = true\narmies = reaper\n");
    const tournament::KeyValue start =
        GENERATE(tournament::KeyValue{"own-setup", ""}, tournament::KeyValue{"plies", "0"});
    play({{"variant-path", file},
          {"variant", "mixed"},
          {"games", "4"},
          {"maxmoves", "1"},
          start,
          {"each", "cmd=" RIPOSTE_PROGRAM},
          {"engine", "name=a"},
          {"engine", "name=b"}});
    const std::string text = read("out/games.pgn");
    std::vector<std::string> fens;
    for (pgn::Scanner scanner(text); const auto game = scanner.next();) {
        CHECK(pgn::find_tag(game->tags, "Armies") == "rr");
        fens.push_back(pgn::find_tag(game->tags, "FEN").value());
    }
    REQUIRE(fens.size() == 4);
    CHECK((fens[0] == fens[1] && fens[1] != fens[2] && fens[2] == fens[3]));
}

TEST_CASE_METHOD(MatchFixture, "A match recognises repeated games, also after it is resumed") {
    const auto repeats = [&](const char* games) {
        return play({{"games", games},
                     {"plies", "0"},
                     {"maxmoves", "3"},
                     {"each", "cmd=" RIPOSTE_PROGRAM},
                     {"engine", "name=a"},
                     {"engine", "name=b"}})
            .repeated_games();
    };
    CHECK(repeats("4") == 2);
    CHECK(repeats("6") == 4);
    CHECK(play({{"out", path("varied")}, {"games", "6"}, {"plies", "0"}, {"maxmoves", "3"}})
              .repeated_games() == 0);
}

TEST_CASE("Set-ups are chosen by their letters") {
    const VariantPtr musketeer = builtin_variant("musketeer");
    const VariantPtr chess2 = builtin_variant("chess2");
    CHECK(join(openings::select_setups(*musketeer, "lc, HE,CL")) == "CL EH");
    CHECK(join(openings::select_setups(*chess2, "KC,cc")) == "cc kc");
    for (const char* bad : {"CC", "CQ", "C", "CLH", "CL,", ""}) {
        CHECK_THROWS_WITH(openings::select_setups(*musketeer, bad),
                          contains("is not a piece pair"));
    }
    CHECK_THROWS_WITH(openings::select_setups(*chess2, "cx"), contains("out of cnerka"));
}

TEST_CASE("Chess960 starts from every back rank") {
    const VariantPtr variant = builtin_variant("fischerandom");
    Random random(1);
    std::set<std::string> seen;
    for (int i = 0; i < 12'000; ++i) seen.insert(openings::set_up(variant, "", random).fen());
    CHECK(seen.size() == 960);
}

TEST_CASE_METHOD(MatchFixture, "A book gives the same openings however it was saved") {
    const auto book = [&](const std::string& text) {
        return openings::Book(write("book", text), builtin_variant("chess"));
    };
    const openings::Book lines = book("1. e4 e5 *\n\n1. d4 *\n");
    CHECK(join(lines.make(2).tokens()) == "e2e4 e7e5");
    CHECK(lines.fingerprint() != book("1. e4 e6 *\n\n1. d4 *\n").fingerprint());
    CHECK(lines.fingerprint() == book("\xEF\xBB\xBF[Variant \"Standard\"]\r\n\r\n\r\n1.e4 {best} "
                                      "(1.c4 (1.f4)) e5 $1 *\r\n1.d4 1-0")
                                     .fingerprint());

    const openings::Book positions =
        book("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n4k3/7p/8/8/8/8/8/4K3 b - - 7 30\n");
    CHECK(positions.make(1).fen() == "4k3/7p/8/8/8/8/8/4K3 b - - 7 30");
    CHECK(positions.fingerprint() ==
          book("\xEF\xBB\xBF# endings\r\n\r\n 4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"1 2\";\r\n"
               "\r\n4k3/7p/8/8/8/8/8/4K3\tb - - hmvc 7; fmvn 30;")
              .fingerprint());

    CHECK_THROWS_WITH(book("\n"), contains("book: no openings"));
    CHECK_THROWS_WITH(book("e4 *\ne5 *"), contains("book: line 2: "));
    CHECK_THROWS_WITH(book("4k3/8/8/8/8/8/4P3/4K3 w - -\n\n8/8 w"), contains("book: line 3: "));
    CHECK_THROWS_WITH(book("f3 e5 g4 Qh4"), contains("this game is over (checkmate)"));
    CHECK_THROWS_WITH(book("[Variant \"musketeer\"] H *"), contains("not of chess"));
    CHECK_THROWS_WITH(book("[Variant \"Chess960\"] e4 *"), contains("not of chess"));
}

TEST_CASE_METHOD(MatchFixture,
                 "A book cycles through its set-ups, and can be limited to some of them") {
    const std::string file = write("book.pgn",
                                   "C L C@b0 C@b9 L@g0 L@g9 e4 e5 *  L C L@a0 L@a9 C@b0 C@b9 d4 *\n"
                                   "H E H@b0 H@b9 E@g0 E@g9 c4 *");
    const VariantPtr musketeer = builtin_variant("musketeer");
    const auto last_moves = [](const openings::Book& book) {
        std::string moves;
        for (int index = 0; index < 4; ++index) moves += book.make(index).tokens().back() + " ";
        return moves;
    };
    CHECK(last_moves({file, musketeer}) == "e7e5 c2c4 d2d4 c2c4 ");
    CHECK(last_moves({file, musketeer, {"CL"}, 1}) == "e2e4 d2d4 e2e4 d2d4 ");
    CHECK_THROWS_WITH(openings::Book(file, musketeer, {"AD"}), contains("no opening with AD"));
}

TEST_CASE_METHOD(MatchFixture, "A match reads its book in the encoding that --encoding names") {
    // "e4" in EBCDIC.
    play({{"maxmoves", "1"}, {"openings", write("book", "\x85\xF4")}, {"encoding", "IBM037"}});
    CHECK(games().at(0).game.tokens().at(0) == "e2e4");
}

TEST_CASE_METHOD(MatchFixture, "Both games of a pair share an opening, with colours swapped") {
    const std::string fen = "rnbkkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1 ck 24";
    play({{"variant", "chess2"}, {"openings", write("book.epd", fen + " ;D1 20\n")}});
    const std::vector<pgn::Record> pair = games();
    for (const pgn::Record& record : pair) {
        CHECK(record.game.start_fen() == fen);
        CHECK(tag_of(record, "Armies") == "ck");
    }
    CHECK(tag_of(pair[0], "White") == "a");
    CHECK(tag_of(pair[1], "White") == "b");
}

}  // namespace riposte::test
