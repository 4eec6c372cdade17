#include "eval/chess2/duel_forecast.hpp"

#include "eval/chess2/evaluator.hpp"
#include "eval/nnue/network_choice.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

/// `value_of_stones` gives the value of one side's stones.
chess2::DuelForecast forecast_with(Score (*value_of_stones)(int)) {
    chess2::StoneValues values;
    for (int whites = 0; whites <= chess2::max_stones; ++whites) {
        for (int blacks = 0; blacks <= chess2::max_stones; ++blacks) {
            values[whites][blacks] = value_of_stones(whites) - value_of_stones(blacks);
        }
    }
    return chess2::DuelForecast(values);
}

}  // namespace

TEST_CASE("With a fixed stone value, the cost of a one-stone duel matches the closed form") {
    constexpr Score price = 80;
    chess2::DuelForecast forecast = forecast_with([](int stones) { return price * stones; });
    const Color attacker = GENERATE(white, black);
    for (const Score stake : {160, 320, 640}) {
        const double value = price * (stake - price) / static_cast<double>(stake + price);
        CHECK(forecast.duel_cost({attacker, 1, 1, 0, 0, stake}) == Approx(value).margin(1));
    }
    // It is not worth a fee of one stone, nor a bid for less than a stone.
    CHECK(forecast.duel_cost({attacker, 1, 2, 1, 0, 640}) == 0);
    CHECK(forecast.duel_cost({attacker, 1, 1, 0, 0, 40}) == 0);
}

TEST_CASE("A duel costs more when the attacker must bid its last stones") {
    chess2::DuelForecast forecast =
        forecast_with([](int stones) { return 150 * std::min(stones, 2) + 30 * stones; });
    const Color attacker = GENERATE(white, black);
    const Score when_poor = forecast.duel_cost({attacker, 2, 5, 0, 0, 640});
    CHECK(when_poor > forecast.duel_cost({attacker, 5, 5, 0, 0, 640}) + 150);
    // The stone for a pawn comes in time to help.
    CHECK(when_poor > forecast.duel_cost({attacker, 2, 5, 0, 1, 640}) + 50);
}

TEST_CASE("The duel forecast takes its stone values from the evaluation, for either colour") {
    const auto duel_cost = [](const std::string& fen, std::string_view token) {
        const Game game = game_of("chess2", fen);
        const chess2::Position& position = chess2_position(game);
        const Network* const network = NetworkChoice().for_family(Family::chess2);
        return chess2::Evaluator<PortableCpu>(position, network)
            .duel_cost(position, game.parse(token));
    };
    const std::string whites = "r2qkbnr/pppp1ppp/8/4n3/8/5N2/PPPP1PPP/R1BQKB1R w - - 0 5 cc ";
    const std::string blacks = "r1bqkb1r/pppp1ppp/5n2/8/4N3/8/PPPP1PPP/R2QKBNR b - - 0 5 cc ";
    CHECK(duel_cost(whites + "24", "f3e5") == duel_cost(blacks + "42", "f6e4"));
    CHECK(duel_cost(whites + "24", "f3e5") > duel_cost(whites + "42", "f3e5") + 50);
    CHECK(duel_cost(whites + "30", "f3e5") == 0);
}

}  // namespace riposte::test
