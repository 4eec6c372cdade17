// What a survey makes of given games.
#include <nlohmann/json.hpp>

#include "bench/design/survey/match_games.hpp"
#include "bench/design/survey/report.hpp"
#include "bench/design/survey/survey_page.hpp"
#include "bench/design/survey/survey_summary.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::survey {
namespace {

using test::contains;

/// Adds games of no moves, which the move counter of their FEN tells apart.
class FakeGames {
public:
    void add(const Game& start, int games, double white_score, std::uint64_t nodes = 0) {
        const std::string fen = start.fen();
        const std::size_t counter = fen.find(" 0 1") + 3;
        for (int game = 0; game < games; ++game, ++count_) {
            const std::string own =
                std::string(fen).replace(counter, 1, std::to_string(count_ + 1));
            survey.add(start.variant_ptr(),
                       {count_, own, {}, win_for(game < white_score * games ? white : black)},
                       {.nodes = nodes});
        }
    }

    std::string text() const { return report_text(Analysis(survey)); }
    nlohmann::json json() const { return nlohmann::json::parse(summary_json(Analysis(survey))); }

    Survey survey;

private:
    int count_ = 0;
};

/// Classic beats Reaper, which beats Nemesis, which beats Classic. Animals loses to them all.
void add_army_cycle(FakeGames& games, int each) {
    const std::array<std::string, 4> armies = {"classic", "reaper", "nemesis", "animals"};
    for (int first = 0; first < 4; ++first) {
        for (int second = 0; second < 4; ++second) {
            const bool wins = first != 3 && (second == 3 || second == (first + 1) % 3);
            games.add(test::game_of("chess2", "", armies[first] + ' ' + armies[second]), each,
                      first == second ? 0.5
                      : wins          ? 0.8
                                      : 0.2);
        }
    }
}

}  // namespace

TEST_CASE_METHOD(FakeGames, "A survey credits each result to its set-up and its gates") {
    CHECK_THROWS_WITH(text(), contains("no finished games"));
    add(test::game_of("musketeer", "", "H E H@a0 H@b9 E@c0 E@c9"), 400, 0.75);
    const std::string report = text();
    CHECK_THAT(report, contains("| Elephant | | 75.0 ± 4.5 |"));
    CHECK_THAT(report, contains("| Hawk | 75.0 ± 4.5 | 25.0 ± 4.5 | |"));
    CHECK_THAT(report, contains("White has a large advantage"));
    CHECK(report.ends_with("\nWhite scores: 75.0% +/- 4.5%\n"));
    const nlohmann::json summary = json();
    CHECK(summary["setups"][0]["name"] == "EH");
    CHECK(summary["gates"].size() == 4);
    CHECK(summary["gates"][2]["name"] == "b8");
    CHECK_THROWS_WITH(survey.add(builtin_variant("chess2"), {}),
                      contains("cannot be surveyed with"));
}

TEST_CASE("A survey skips a game that it reads twice, and gives no weight to one played twice") {
    Survey survey;
    const Game game = test::game_of("chess");
    for (const int index : {0, 1, 0, 1}) {
        survey.add(game.variant_ptr(), {index, game.fen(), {}, Result::white_wins});
    }
    CHECK(survey.duplicates() == 2);
    for (int index = 2; index < 500; ++index) {
        survey.add(game.variant_ptr(), {index, game.fen(), {}, Result::white_wins});
    }
    const std::string report = report_text(Analysis(survey));
    CHECK(report.starts_with("500 games"));
    CHECK_THAT(report, contains("too few different games") && contains("499 repeat another"));
    CHECK_THAT(report, contains("About 10 unrelated games are needed for the verdict"));
    CHECK(Analysis(survey).all.balance.overall.white_score.share().error > 0.5);
}

TEST_CASE_METHOD(FakeGames, "A survey finds the best mixture of armies, and those to avoid") {
    add_army_cycle(*this, 60);
    const Analysis analysis(survey);
    for (const std::vector<ArmyShare>& shares : analysis.all.mixture.value().shares) {
        for (const ArmyShare& army : shares) {
            CHECK(army.share == Approx(army.letter == 'a' ? 0 : 1.0 / 3).margin(0.001));
            CHECK(army.is_never_worth_picking() == (army.letter == 'a'));
        }
    }
    CHECK(analysis.lopsided_setups.size() == 12);
    CHECK_THAT(report_text(analysis), contains("picks well, Animals is never worth picking."));
    CHECK_THAT(page_html(analysis), contains("<tr><th>Classic<td title='60 games'") &&
                                        !contains("http") && !contains("<script"));
}

TEST_CASE_METHOD(FakeGames, "A survey leaves out what a small sample cannot support") {
    add_army_cycle(*this, 2);
    const std::string report = text();
    CHECK_THAT(report, !contains("| Classic | 50") && !contains("logit") && !contains("never") &&
                           !contains("by match-up"));
    CHECK_THAT(report, contains("About 360 games are needed for a score for every match-up.") &&
                           contains("About 720 games are needed for the best mixture"));
    CHECK_FALSE(json().contains("mixture"));
}

TEST_CASE_METHOD(FakeGames, "A survey says whether the verdict changes with depth") {
    const bool changes = GENERATE(false, true);
    add(test::game_of("chess"), 300, 0.5, 100);
    add(test::game_of("chess"), 20, changes ? 0.8 : 0.55, 400);
    CHECK(json()["changes_with_depth"].is_null());
    CHECK_THAT(text(), contains("About 480 games are needed for the effect of depth"));
    add(test::game_of("chess"), 80, changes ? 0.8 : 0.55, 400);
    CHECK(json()["changes_with_depth"] == changes);
    CHECK(json()["depths"][1]["games"] == 100);
    CHECK_THAT(text(), contains(changes ? "score changes with depth" : "no change with depth"));
}

TEST_CASE("A survey counts a game's moves and duels, and names its ending") {
    const Game start = test::game_of("chess2", "", "classic classic");
    Game game = start;
    game.play(
        "e2e4 d7d5 e4d5 decline d8d5 decline b1c3 d5a2 bid2 bid0 e1e2 b7b5 c3b5 bid0 bid1 "
        "a7a6 e2f3 h7h6 f3f4 a6a5 f4e5");
    selfplay::GameRecord record{0, start.fen(), {}, game.outcome().result};
    for (const Action action : game.actions()) record.actions.push_back({action, 0});
    record.actions.erase(record.actions.begin(), record.actions.begin() + 2);
    Survey survey;
    survey.add(game.variant_ptr(), record);
    const GameFacts& facts = survey.games().at(0);
    CHECK(facts.ending == Termination::midline_invasion);
    CHECK(facts.turns == 8);
    CHECK(facts.duels.offered == 4);
    CHECK(facts.duels.fought == 2);
    CHECK(facts.duels.won_by_defender == 1);
}

TEST_CASE("A survey reads the PGN of a match, in which a pair shares its opening") {
    Survey survey;
    read_match_games(RIPOSTE_TEST_DATA "/format-1/chess2-match/games.pgn", {}, survey);
    REQUIRE(survey.games().size() == 2);
    CHECK(survey.games()[0].setup == "ac");
    CHECK(survey.games()[0].turns == 27);
    CHECK(survey.games()[0].ending == Termination::checkmate);
    CHECK(Analysis(survey).all.balance.overall.independent_games() == 1);
}

}  // namespace riposte::survey
