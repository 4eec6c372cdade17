#include "bench/design/survey/survey.hpp"

#include "bench/design/survey/match_games.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::survey {

using test::contains;

TEST_CASE("A survey credits each result to its set-up") {
    Survey survey;
    CHECK_THROWS_WITH(survey.report(), contains("no finished games"));
    const Game game = test::game_of("musketeer", "", "H E H@a0 H@b9 E@c0 E@c9");
    for (int i = 0; i < 400; ++i) {
        survey.add(game.variant_ptr(),
                   {i, game.fen(), {}, i < 300 ? Result::white_wins : Result::black_wins});
    }
    const std::string report = survey.report();
    CHECK_THAT(report, contains("| Elephant | | 75.0 ± 4.3 |"));
    CHECK_THAT(report, contains("| Hawk | 75.0 ± 4.3 | 25.0 ± 4.3 | |"));
    CHECK_THAT(report, contains("too few to value every piece"));
    CHECK_THROWS_WITH(survey.add(builtin_variant("chess2"), {}),
                      contains("cannot be surveyed with"));
}

TEST_CASE("A survey counts a game once, but counts equal games with different numbers") {
    Survey survey;
    const Game game = test::game_of("chess");
    for (const int index : {0, 1, 0, 1, 2}) {
        survey.add(game.variant_ptr(), {index, game.fen(), {}, Result::draw});
    }
    survey.add(game.variant_ptr(), {0, game.fen(), {{game.parse("e2e4"), 5}}, Result::draw});
    CHECK(survey.report().starts_with("4 games"));
    CHECK(survey.duplicates() == 2);
}

TEST_CASE("A match's games are read with their scores, from the end of the opening") {
    std::vector<selfplay::GameRecord> records;
    read_match_games(RIPOSTE_TEST_DATA "/format-1/chess2-match/games.pgn", {},
                     [&](const VariantPtr&, const auto& record) { records.push_back(record); });
    REQUIRE(records.size() == 2);
    CHECK_THAT(records[0].start_fen, contains(" 5 "));
    CHECK(records[0].actions.at(0).score == -26);
}

}  // namespace riposte::survey
