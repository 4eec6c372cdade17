#include "eval/chess2/duel_forecast.hpp"

#include "eval/chess2/evaluator.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {

using chess2::solve_duel;

TEST_CASE("The cost of a duel with one stone each matches the closed form") {
    constexpr Score price = chess2::stone_count_values[1];
    for (const Score stake : {320, 640, 950}) {
        const double value = price * (stake - price) / static_cast<double>(stake + price);
        CHECK(solve_duel({1, 1, 0, 0, stake}) == Approx(value).margin(1));
    }
    // It is not worth a fee of one stone, nor a bid for less than a stone.
    CHECK(solve_duel({1, 2, 1, 0, 640}) == 0);
    CHECK(solve_duel({1, 1, 0, 0, price - 1}) == 0);
}

TEST_CASE("A duel costs more when the attacker must bid its last stones") {
    const Score when_poor = solve_duel({2, 5, 0, 0, 640});
    CHECK(when_poor > solve_duel({5, 5, 0, 0, 640}) + 100);
    // The stone for a pawn comes in time to help.
    CHECK(when_poor > solve_duel({2, 5, 0, 1, 640}) + 30);
}

TEST_CASE("The forecast keeps the cost of each kind of duel apart") {
    // Rounding leaves these stakes as they are.
    for (const Score stake : {320, 448, 640}) {
        for (int attackers = 1; attackers <= chess2::max_stones; ++attackers) {
            for (int defenders = 1; defenders <= chess2::max_stones; ++defenders) {
                for (const int terms : {0, 1, 2, 3}) {
                    const chess2::DuelStakes stakes{attackers, defenders, terms / 2, terms % 2,
                                                    stake};
                    REQUIRE(chess2::forecast_duel_cost(stakes) ==
                            solve_duel(stakes) * chess2::duel_cost_percent / 100);
                }
            }
        }
    }
}

TEST_CASE("A capture's duel costs the same for either colour") {
    const auto duel_cost = [](const std::string& fen, std::string_view token) {
        const Game game = game_of("chess2", fen);
        return chess2::Evaluator<PortableCpu>::duel_cost(chess2_position(game), game.parse(token));
    };
    const std::string whites = "r2qkbnr/pppp1ppp/8/4n3/8/5N2/PPPP1PPP/R1BQKB1R w - - 0 5 cc ";
    const std::string blacks = "r1bqkb1r/pppp1ppp/5n2/8/4N3/8/PPPP1PPP/R2QKBNR b - - 0 5 cc ";
    CHECK(duel_cost(whites + "24", "f3e5") == duel_cost(blacks + "42", "f6e4"));
    CHECK(duel_cost(whites + "24", "f3e5") > duel_cost(whites + "42", "f3e5") + 50);
    CHECK(duel_cost(whites + "30", "f3e5") == 0);
}

}  // namespace riposte::test
