#include "bench/analysis/annotator.hpp"
#include "engine/records/pgn/pgn.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

pgn::Record annotated(const std::string& text) {
    pgn::Record record = pgn::read(text).at(0);
    Engine engine;
    engine.set_option("Hash", "1");
    Limits limits;
    limits.nodes = 3000;
    annotate(record, engine, limits);
    return record;
}

/// Gives 1. e4 a verdict that no search would give.
pgn::Record with_false_verdict(const std::string& text) {
    pgn::Record record = pgn::read(text).at(0);
    const Game start = record.game.after_plies(0);
    Game line = start;
    line.play("a2a3 h7h6");
    add_engine_comment(record.annotations.at(1), start,
                       {"-9.00", "", &mistake_grades[0], line.actions(), "9.00"});
    add_accuracy_tags(record.tags, {"1.0", "2.0"});
    return record;
}

double accuracy_in(const pgn::Record& record, std::string_view tag) {
    return std::stod(find_tag(record.tags, tag).value_or("none"));
}

}  // namespace

TEST_CASE("Annotation marks a blunder, shows a better line and keeps the author's remarks") {
    const pgn::Record record = annotated("1. e4 e5 2. Bc4 Nc6 3. Qh5 {mine} Nf6 4. Qxf7# 1-0");
    const pgn::Annotation& blunder = record.annotations.at(6);
    CHECK(blunder.glyphs == std::vector{4});
    CHECK_THAT(blunder.comment, contains("[%eval #1] Blunder: "));
    CHECK(blunder.variations.at(0).actions.at(0) != record.game.actions().at(5));
    CHECK(record.annotations.at(5).comment.starts_with("mine [%eval "));
    CHECK(record.annotations.at(7).comment.empty());
    CHECK(accuracy_in(record, "BlackAccuracy") < accuracy_in(record, "WhiteAccuracy"));
    CHECK(write(annotated(write(record))) == write(record));
}

TEST_CASE("A poor first move is no mistake, although it would matter between engines") {
    const pgn::Record record = annotated("1. f3 *");
    CHECK(accuracy_in(record, "WhiteAccuracy") < 95);
    CHECK_THAT(record.annotations.at(1).comment, !contains("Mistake") && !contains("Blunder"));
}

TEST_CASE("Annotating again replaces the engine's scores, glyphs, variations and tags") {
    const std::string plain = "1. e4 $14 {One.\n\nTwo.} (1. d4) e5 *";
    CHECK(write(annotated(write(with_false_verdict(plain)))) == write(annotated(plain)));
}

TEST_CASE("Annotation keeps what the user wrote, even if it looks like the engine's") {
    const std::string comment = "[%eval 9.99] Odds: bid1 100%. Blunder: a3 was best.";
    const std::string plain =
        "[WhiteAccuracy \"1.0\"] 1. e4 $4 {" + comment + "} (1. a3 {[%eval 9.00]} h6) e5 *";
    pgn::Record record = annotated(write(annotated(write(with_false_verdict(plain)))));
    CHECK(find_tag(record.tags, "WhiteAccuracy") == "1.0");
    remove_engine_comments(record);
    CHECK(write(record) == write(pgn::read(plain).at(0)));
}

TEST_CASE("Engine output that the user has edited becomes the user's") {
    const auto [before, after] = GENERATE(table<std::string, std::string>({
        {"Blunder: a3 was best.", "Blunder: a3 was best, I think."},
        {"$4", "$3"},
        {"h6)", "h6 2. b3)"},
        {"h6)", "h6 {why?})"},
        {"h6)", "h5)"},
        {"[WhiteAccuracy \"1.0\"]", "[WhiteAccuracy \"50\"]"},
    }));
    std::string text = join(split_words(write(with_false_verdict("1. e4 e5 *"))));
    REQUIRE_THAT(text, contains(before));
    replace_all(text, before, after);
    CHECK_THAT(join(split_words(write(annotated(text)))), contains(after));
}

TEST_CASE("Another program's accuracy tags and scores are not taken for Riposte's") {
    const std::string text = GENERATE("[WhiteAccuracy \"91\"] 1. e4 {[%eval 0.33]} *",
                                      "[WhiteAccuracy \"91.0\"] 1. e4 {[%eval 0.31,22]} *");
    pgn::Record record = pgn::read(text).at(0);
    remove_engine_comments(record);
    CHECK(write(record) == write(pgn::read(text).at(0)));
}

TEST_CASE("A game that was annotated before there were marks opens whole and can be redone") {
    const std::string text =
        read_text_file(RIPOSTE_TEST_DATA "/records/annotated-without-marks.pgn");
    pgn::Record record = pgn::read(text).at(0);
    const Game before_blunder = record.game.after_plies(5);
    CHECK(verdict_in(record.annotations.at(6), before_blunder).value().better ==
          before_blunder.parse("g7g6"));
    CHECK(record.annotations.at(6).variations.size() == 1);

    CHECK(remove_engine_comments(record).at(0).token == "g7g6");
    CHECK_THAT(write(record),
               contains("1. e4 e5 2. Bc4 Nc6 3. Qh5 {mine} 3... Nf6 $4 {so} 4. Qxf7#") &&
                   !contains("Accuracy"));
}

TEST_CASE("A verdict can be read back, and a user's sentence is not taken for one") {
    const Game game(builtin_variant("chess"));
    const auto verdict = verdict_in(with_false_verdict("e4 {mine}").annotations.at(1), game);
    REQUIRE(verdict);
    CHECK(verdict->grade == "Blunder");
    CHECK(verdict->better == game.parse("a2a3"));
    for (const char* comment :
         {"Mistake: Nf3 was best.", "[%eval 0.10] Blunder: patience was best.",
          "[%eval 0.10] [%riposte eval=0.10] Mistake: Nf3 was best."}) {
        CHECK(!verdict_in({comment}, game));
    }
}

TEST_CASE("Annotation gives scores from White's side, whoever moves") {
    const pgn::Record record = annotated("q3k3/7p/8/8/8/8/7P/4K3 w - - 0 1\n1. Kf2 h6");
    for (const int count : {1, 2}) {
        CHECK(record.annotations.at(count).comment.starts_with("[%eval -"));
    }
}

TEST_CASE("A bid is judged by its odds, and not by how the duel went") {
    const std::string capture = "4k3/ppp5/8/3q4/8/8/PPP5/3QK3 w - - 0 1 cc 33\n1. Qxd5 bid2 ";
    const pgn::Annotation won = annotated(capture + "bid0").annotations.at(2);
    const pgn::Annotation lost = annotated(capture + "bid2").annotations.at(2);
    CHECK_THAT(won.comment, contains("Odds: ") && contains("%"));
    CHECK((won == lost));

    // Against an attacker with no stones, declining loses a queen.
    const pgn::Record declined =
        annotated("4k3/ppp5/8/3q4/8/8/PPP5/3QK3 w - - 0 1 cc 03\n1. Qxd5 decline");
    CHECK_THAT(declined.annotations.at(2).comment,
               contains("Odds: bid1 100%. Blunder: bid1 was best."));
}

}  // namespace riposte::test
