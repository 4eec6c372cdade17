#include "bench/analysis/annotator.hpp"
#include "engine/records/pgn/pgn.hpp"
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

TEST_CASE("A verdict can be read back, and an author's sentence is not taken for one") {
    const Game game(builtin_variant("chess"));
    const auto verdict = verdict_in({"mine [%eval 0.10] Mistake: Nf3 was best."}, game);
    REQUIRE(verdict);
    CHECK(verdict->grade == "Mistake");
    CHECK(verdict->better == game.parse("g1f3"));
    for (const char* comment : {"Nf3 was best.", "Blunder: patience was best.", " was best."}) {
        CHECK(!verdict_in({comment}, game));
    }
}

TEST_CASE("Scores are White's, whoever moves") {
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

    // Against an attacker with no stones, to decline is to give a queen away.
    const pgn::Record meek =
        annotated("4k3/ppp5/8/3q4/8/8/PPP5/3QK3 w - - 0 1 cc 03\n1. Qxd5 decline");
    CHECK_THAT(meek.annotations.at(2).comment,
               contains("Odds: bid1 100%. Blunder: bid1 was best."));
}

}  // namespace riposte::test
