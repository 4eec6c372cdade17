// The games that a survey plays.
#include <cmath>
#include <map>
#include <set>

#include "bench/design/survey/analysis.hpp"
#include "bench/openings/setups.hpp"
#include "bench/selfplay/generation.hpp"
#include "movegen/game/fen_fields.hpp"
#include "tests/bench/knight_odds.hpp"
#include "tests/support/catch.hpp"

namespace riposte::survey {
namespace {

Survey played(const VariantPtr& variant, int games, std::uint64_t nodes, std::uint64_t seed = 1,
              int plies = 8) {
    Survey survey;
    const selfplay::SurveyPlan plan{openings::select_setups(*variant), plies};
    selfplay::generate(
        {.play = {.variant = variant, .nodes = nodes, .seed = seed, .survey = plan},
         .folder = {},
         .games = games,
         .on_record =
             [&](const auto& record) { survey.add(variant, record, {.opening_plies = plies}); }},
        [](selfplay::Progress) {});
    return survey;
}

Estimate white_score(const Survey& survey) {
    return Analysis(survey).all.balance.overall.white_score.share();
}

}  // namespace

TEST_CASE("A survey shows the handicap of a missing knight", "[long]") {
    CHECK(white_score(played(test::knight_odds(white), 40, 150)).value < 0.25);
    CHECK(white_score(played(test::knight_odds(black), 40, 150)).value > 0.75);
}

TEST_CASE("At least 17 of 20 surveys' intervals contain their pooled mean", "[long]") {
    // A race of kings and pawns is short, and has few openings, so games repeat.
    const VariantPtr race =
        parse_variants(
            "[race:chess2]\narmies = classic\nstartFen = 4k3/2pppp2/8/8/8/8/2PPPP2/4K3 w - - 0 1\n")
            .find("race");
    std::vector<Estimate> scores;
    double pooled = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        scores.push_back(white_score(played(race, 25, 10, seed, 2)));
        pooled += scores.back().value / 20;
    }
    const auto contains_mean = [&](Estimate score) {
        return std::abs(score.value - pooled) <= score.error;
    };
    CHECK(std::ranges::count_if(scores, contains_mean) >= 17);
    CHECK(std::ranges::any_of(scores, [&](Estimate score) { return score.value != pooled; }));
}

TEST_CASE("Self-play and surveys draw a back rank for each game, and only the variant's armies") {
    const VariantPtr variant =
        parse_variants("[house:chess2]\nshuffle = true\nduels = false\narmies = classic animals\n")
            .find("house");
    selfplay::PlaySettings settings{.variant = variant, .nodes = 10};
    if (GENERATE(false, true)) settings.survey = {{openings::select_setups(*variant), 2}};
    selfplay::SelfPlayer player(settings);
    Survey survey;
    std::set<Square> king_squares;
    std::set<std::string> setups;
    for (int index = 0; index < 8; ++index) {
        const selfplay::GameRecord record = player.play(index);
        survey.add(variant, record);
        const Mailbox start = Game(variant, record.start_fen).view().squares;
        king_squares.insert(lowest(find_pieces(start, make_piece(white, king))));
        setups.insert(survey.games().back().setup);
        CHECK(survey.games().back().duels.offered == 0);
        if (settings.survey) CHECK(survey.games().back().ending != Termination::adjudication);
    }
    CHECK(std::ranges::count_if(king_squares,
                                [](Square king_square) { return king_square <= h1; }) >= 3);
    CHECK(setups == std::set<std::string>{"aa", "ac", "ca", "cc"});
}

TEST_CASE("Every set-up and every shard of a survey gets its share of the deep games") {
    const std::size_t setups = GENERATE(1, 36, 45);
    const selfplay::SurveyPlan plan{std::vector<std::string>(setups), 8, 20, 1000};
    for (const std::size_t period : {setups, std::size_t{5}}) {
        std::map<std::size_t, int> deep;
        for (std::size_t index = 0; index < 200 * period; ++index) {
            deep[index % period] += plan.is_deep(index) ? 1 : 0;
        }
        for (const auto& part : deep) CHECK(part.second == Approx(40).margin(6));
    }
}

}  // namespace riposte::survey
