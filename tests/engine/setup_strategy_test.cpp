#include "engine/setup_strategy.hpp"

#include "eval/setup_results.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::test {
namespace {

MixedStrategy strategy_after(std::string_view variant, std::string_view tokens) {
    const Game game = game_of(variant, "", tokens);
    return setup_strategy(game, game.legal_actions());
}

}  // namespace

TEST_CASE("The measured match-ups apply only under the rules that they were played with") {
    const auto strategy_with = [](std::string_view lines) {
        const Game game(test::derived_from("chess2", lines));
        return setup_strategy(game, game.legal_actions());
    };
    for (const char* const lines : {"duels = false", "startStones = 3 1", "shuffle = true",
                                    "startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w"}) {
        for (const ActionProbability& entry : strategy_with(lines)) {
            CHECK(entry.probability == 1.0 / 6);
        }
    }
    const MixedStrategy limited = strategy_with("armies = nemesis empowered");
    REQUIRE(limited.size() == 2);
    CHECK(limited.front().action.value() == static_cast<int>(Army::nemesis));
    CHECK(limited.front().probability > 0.7);
}

TEST_CASE("A preferred army is picked only if the variant allows it") {
    const Game game(test::derived_from("chess2", "armies = reaper animals"));
    CHECK(preferred_army(game, Army::animals) == game.parse("animals"));
    CHECK_FALSE(preferred_army(game, Army::classic));
}

TEST_CASE("Every set-up choice has some probability, and better choices have more") {
    for (const MixedStrategy& strategy :
         {strategy_after("musketeer", ""), strategy_after("musketeer", "H"),
          strategy_after("musketeer", "H E"), strategy_after("chess2", ""),
          strategy_after("chess2", "army?")}) {
        double total = 0;
        for (const ActionProbability& entry : strategy) total += entry.probability;
        CHECK(total == Approx(1));
        const auto [least, most] =
            std::ranges::minmax(strategy, {}, &ActionProbability::probability);
        CHECK(least.probability > 0);
        CHECK(least.probability < most.probability);
        CHECK(most.probability < 0.8);
    }
    const MixedStrategy placements = strategy_after("musketeer", "H E");
    const int file =
        file_of(std::ranges::max(placements, {}, &ActionProbability::probability).action.to());
    for (int other = 0; other < 8; ++other) {
        CHECK(placement_percent('H', other) <= placement_percent('H', file));
    }
}

TEST_CASE("Knowing the strategy for the armies gains an opponent at most 1.5%") {
    const auto percents_against = [](const MixedStrategy& strategy, auto percent) {
        std::vector<double> percents;
        for (const Army reply : all_armies) {
            double& sum = percents.emplace_back();
            for (const ActionProbability& entry : strategy) {
                sum += entry.probability * percent(all_armies[entry.action.value()], reply);
            }
        }
        return percents;
    };
    const double as_white =
        std::ranges::min(percents_against(strategy_after("chess2", ""), match_up_percent));
    const double as_black = std::ranges::max(
        percents_against(strategy_after("chess2", "army?"),
                         [](Army ours, Army theirs) { return match_up_percent(theirs, ours); }));
    // Both are White's percent, and the value of the game lies between them.
    CHECK(as_black - as_white <= 2 * 1.5);
}

TEST_CASE("There is no set-up strategy for ordinary moves") {
    CHECK(strategy_after("chess", "").empty());
}

}  // namespace riposte::test
