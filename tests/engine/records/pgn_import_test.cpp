// Tags, results and comments in the odd forms that real files have.
#include "engine/records/pgn/pgn.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

pgn::Record only_game(const std::string& text) {
    INFO(text);
    const std::vector<pgn::Record> records = pgn::read(text);
    REQUIRE(records.size() == 1);
    return records.front();
}

/// The exported movetext of each game, on one line.
std::string exported_moves(const std::string& text) {
    std::vector<std::string> games;
    for (const pgn::Record& record : pgn::read(text)) {
        const std::string written = pgn::write(record);
        games.push_back(join(split_words(written.substr(written.find("\n\n")))));
    }
    return join(games, " | ");
}

}  // namespace

TEST_CASE("A malformed or wrapped tag keeps its value") {
    for (const std::string tag :
         {"[Site\n\"a b\"]", "[Site \"a\n  b\"]", "[Site \"a b\"\n]", "[Site a b]", "[Site \"a b]",
          "[Site a b\"]", "[Site \"a b\"", "[Site “a b”]", "[Site 'a b']", "[ Site  \"a b\" ]"}) {
        const pgn::Record record = only_game("[Event \"x\"]\n" + tag + "\n[Round \"2\"]\n\ne4 *");
        CHECK(find_tag(record.tags, "Site") == "a b");
        CHECK(record.tags.size() == 3);
        CHECK(record.game.ply_count() == 1);
    }
    CHECK(find_tag(only_game("[Site \"C:\\\"]\n\ne4 *").tags, "Site") == "C:\\");
}

TEST_CASE("A tag that cannot be kept as a tag becomes a comment, with a note") {
    for (const std::string tag :
         {"[Event \"y\"]", "[White \"y\"]", "[White Elo \"2\"]", "[Weiß \"y\"]", "[]"}) {
        const pgn::Record record = only_game("[Event \"x\"]\n[White \"x\"]\n" + tag + "\n\ne4 *");
        CHECK((record.tags == pgn::Tags{{"Event", "x"}, {"White", "x"}}));
        CHECK(record.notes.size() == 1);
        CHECK(only_game(write(record)).annotations.at(0).comment == tag);
    }
}

TEST_CASE("An odd value of a rule tag does not cost the game") {
    for (const std::string tag : {"[SetUp \"1\"]", "[Chess960 \"maybe\"]", "[Variant \"wild/2\"]",
                                  "[CheckForfeitsGate \"2\"]", "[SetUp \"1\"][FEN \"\"]"}) {
        const pgn::Record record = only_game(tag + "\n\n1. e4 e5 *");
        CHECK(record.game.variant().name == "chess");
        CHECK(record.game.ply_count() == 2);
        CHECK(record.notes.size() == 1);
    }
    CHECK(only_game("[Variant \"?\"][FEN \"?\"] e4 *").game.ply_count() == 1);
}

TEST_CASE("The result after the moves wins over the Result tag, with a note") {
    const pgn::Record record = only_game("[Result \"1-0\"]\n\n1. e4 e5 1/2-1/2");
    CHECK(record.result == Result::draw);
    CHECK_THAT(record.notes.at(0), contains("the Result tag says '1-0'"));
}

TEST_CASE("A last word that repeats an odd Result tag is the result") {
    const auto [text, result] =
        GENERATE(table<std::string, Result>({{"0-0", Result::open},
                                             {"-/+", Result::black_wins},
                                             {"+/-", Result::white_wins},
                                             {"+--", Result::white_wins},
                                             {"-:+", Result::black_wins},
                                             {"1/2-0", Result::open},
                                             {"0-1 ff", Result::black_wins}}));
    const std::string game =
        "[Result \"" + text + "\"]\n\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 " + text;
    const std::vector<pgn::Record> records = pgn::read(game + " {late}\n\n" + game);
    REQUIRE(records.size() == 2);
    for (const pgn::Record& record : records) {
        CHECK(record.game.ply_count() == 7);
        CHECK(record.result == result);
        CHECK(record.annotations.back().glyphs.empty());
        CHECK_FALSE(record.is_cut_short);
    }
}

TEST_CASE("Move numbers may start at 0") {
    CHECK(exported_moves("0. e4 e5\n1. Nf3\n\n1. d4") == "1. e4 e5 2. Nf3 * | 1. d4 *");
    CHECK(exported_moves("0. e4 {a} 0. ... e5\n1. Nf3") == "1. e4 {a} 1... e5 2. Nf3 *");
}

TEST_CASE("Comments are kept wherever they stand") {
    CHECK(exported_moves(
              "{a}\n;b\n[Event \"1\"] {c} [Site \"s\"]\n1. {d} e4 ({e} 1. d4) ({f}) 1-0 {g}\n"
              ";h\n\n{i}\n[Event \"2\"]\n1. d4 *\n\n{j}\n") ==
          "{a b c d} 1. e4 {f g h} ({e} 1. d4) 1-0 | {i} 1. d4 {j} *");
    CHECK(exported_moves("; a\n4k3/8/8/8/8/8/8/4K3 w - -\n; b") == "{a b} *");
    CHECK(exported_moves("1. e4 [%clk 0:01:00] e5 [2. d4] *") ==
          "1. e4 {[%clk 0:01:00]} 1... e5 {[2. d4]} *");
}

TEST_CASE("An error names piece letters of another language as the likely cause") {
    for (const char* text : {"1. e4 e5 2. Sf3", "1. e4 e5 2. Re2 Cc6", "1. Кf3"}) {
        CHECK_THROWS_WITH(pgn::read(text), contains("another language"));
    }
    CHECK_THROWS_WITH(pgn::read("1. Nf4"), !contains("language"));
}

}  // namespace riposte::test
