#include "engine/records/pgn/pgn.hpp"

#include "engine/text/text_file.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

std::string main_lines(std::string_view text) {
    std::vector<std::string> lines;
    for (const pgn::Record& record : pgn::read(decode_text(text))) {
        lines.push_back(join(record.game.tokens()) + " " + std::string(result_text(record.result)));
    }
    return join(lines, " | ");
}

pgn::Record through_pgn(const pgn::Record& record) {
    const std::vector<pgn::Record> records = pgn::read(pgn::write(record));
    REQUIRE(records.size() == 1);
    return records.front();
}

}  // namespace

TEST_CASE("PGN is written in export form") {
    Game game(builtin_variant("chess"));
    game.play("f2f3 e7e5 g2g4 d8h4");
    CHECK(pgn::write(
              {game, {{"Time", "noon"}, {"White", "A"}}, Result::black_wins, {{}, {"weak"}}}) ==
          "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A\"]\n"
          "[Black \"?\"]\n[Result \"0-1\"]\n[Time \"noon\"]\n\n"
          "1. f3 {weak} 1... e5 2. g4 Qh4# 0-1\n\n");
}

TEST_CASE("Tags after the Seven Tag Roster are written in ASCII order") {
    const std::string text = pgn::write(
        pgn::read("[b \"\"][WhiteElo \"1\"][Variant \"seirawan\"][ECO \"C\"][Round \"\"] *").at(0));
    CHECK_THAT(text, contains("[Round \"?\"]") &&
                         contains("[Result \"*\"]\n[ECO \"C\"]\n[Variant \"seirawan\"]\n"
                                  "[WhiteElo \"1\"]\n[b \"\"]\n\n"));
}

TEST_CASE("A long comment is wrapped, and keeps its paragraphs and commands") {
    std::string paragraph = "Start";
    for (int count = 0; count < 40; ++count) paragraph += " [%cal Ge2e4] 50 % [Event \"x\"] ok";
    const std::string comment = paragraph + "\n\n" + paragraph;
    const pgn::Record record = pgn::read("e4 {" + paragraph + "\n \n\n" + paragraph + "} *").at(0);
    CHECK(record.annotations.at(1).comment == comment);
    CHECK(through_pgn(record).annotations.at(1).comment == comment);
    const std::string text = pgn::write(record);
    for (const std::string_view line :
         split(std::string_view(text).substr(text.find("1.")), '\n')) {
        INFO(line);
        CHECK(line.size() < 80);
        CHECK(line == trim(line));
        CHECK_FALSE((line.starts_with('%') || line.starts_with("[E") || line.ends_with("[%cal")));
    }
}

TEST_CASE("PGN holds picks, placements and gating") {
    Game game(builtin_variant("musketeer"));
    game.play("C L C@b0 C@b9 L@g0 L@g9 b1c3");
    CHECK_THAT(pgn::write({game}), contains("C L C@b0 C@b9 L@g0 L@g9 1. Nc3/C *"));
}

TEST_CASE("PGN keeps the rule options and the start position") {
    for (const char* name : {"chess", "musketeer"}) {
        Variant variant = *builtin_variant(name);
        variant.chess960 = true;
        variant.check_forfeits_gate = variant.gating == Gating::musketeer;
        Game game(std::make_shared<Variant>(variant), "1r2k3/8/8/8/8/8/8/1R3KR1 b GBb - 3 20");
        game.play("e8b8 f1g1");
        const Game read = through_pgn({game}).game;
        CHECK(read.variant().chess960);
        CHECK(read.variant().check_forfeits_gate == variant.check_forfeits_gate);
        CHECK(read.start_fen() == game.start_fen());
        CHECK(read.fen() == game.fen());
    }
}

TEST_CASE("Text in a PGN tag or comment cannot inject tags or moves") {
    const pgn::Record read = through_pgn({Game(builtin_variant("chess")),
                                          {{"White", "a\"] \\\n[FEN \"x"}, {"FEN", "x"}},
                                          Result::draw,
                                          {{"} 1. e4 {\n[Event"}}});
    CHECK(pgn::find_tag(read.tags, "white") == "a\"] \\ [FEN \"x");
    CHECK(read.game.ply_count() == 0);
    CHECK(read.annotations.at(0).comment == ") 1. e4 ( [Event");
    CHECK_THROWS_WITH(pgn::write({read.game, {{"a b", ""}}}), contains("cannot name a PGN tag"));
}

TEST_CASE("PGN is read in the loose forms that people and programs write") {
    for (const char* text : {
             "1. e4 e5 2. Nf3 1-0 1. d4 *",
             "\xEF\xBB\xBF[Event \"a \"b\" c\"]\r\n\r\n1.e4 e5 2.Nf3 1-0\r\n\r\n\r\n1.d4*\r\n",
             "% escaped\n{intro} [Result \"1-0\"] e4 $1 e5!? ; 2. a3\nNf3 +-\n[Event \"\"] d4",
             "1. e4 (1. d4 {:)} (1. c4 *) d5) 1... e5$2 2 Nf3{x}1-0 1. d4 * {the end}",
             "[Variant \"From Position\"] 1. e2e4 1\u2026e7e5 2. Nf3 1-0 [Variant \"\"] d4 *",
         }) {
        CHECK(main_lines(text) == "e2e4 e7e5 g1f3 1-0 | d2d4 *");
    }
    CHECK(main_lines(" \n").empty());
    CHECK(main_lines("[Variant \"Musketeer Chess\"] 1. H E *") == "H E *");
    CHECK(pgn::read("H E", {}, builtin_variant("musketeer")).front().game.ply_count() == 2);
    CHECK(pgn::read("e4 {a\n b} {c} e5").front().annotations.at(1).comment == "a b c");
}

TEST_CASE("Bad PGN is refused with its line and cause") {
    const auto refused = [](const std::string& text, const char* line, const char* cause) {
        CHECK_THROWS_WITH(pgn::read(text), contains(line) && contains(cause));
    };
    refused("1. e4 e5\n2. Ke3 *", "line 2: ", "Ke3");
    refused("1. e4\n{oh\n\n", "line 2: ", "comment is never closed");
    refused("1. e4\n(1. d4 *\n[Event \"\"] 1. c4 )", "line 2: ", "variation is never closed");
    refused("e4 " + std::string(100000, '('), "line 1: ", "nest more than");
    refused("\n\ne4 )", "line 3: ", "closes nothing");
    refused("1. e4 [e5\n2. d4 *", "line 1: ", "is never closed");
    refused("[Event \"a", "line 1: ", "is never closed");
    refused("e4 *\n[Variant \"shogi\"] *", "line 2: ", "shogi");
}

}  // namespace riposte::test
