#include "eval/win_rate.hpp"

#include "movegen/variants/variant.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE("WDL probabilities are symmetric, and expected points grow with the score") {
    const VariantPtr variant = builtin_variant(GENERATE("chess", "musketeer", "chess2"));
    const WinRate rate = WinRate::of(*variant, GENERATE(2, 17, 64));
    double last = -1;
    for (Score score = -1500; score <= 1500; score += 50) {
        const WinDrawLoss chances = rate.win_draw_loss(score);
        CHECK(chances.draws >= 0);
        CHECK(chances.wins == rate.win_draw_loss(-score).losses);
        const double points = rate.expected_points(score);
        // Beyond ten pawns, a steep curve rounds to exactly 0 or 1.
        const bool is_saturated = std::abs(score) > 1000 && (points == 0 || points == 1);
        CHECK((is_saturated ? points >= last : points > last));
        last = points;
    }
    CHECK(rate.win_draw_loss(win_in(3)).wins == 1000);
}

TEST_CASE("A level opening is drawn most often in chess, and least often in Chess 2") {
    const auto draws = [](const char* name) {
        return WinRate::of(*builtin_variant(name), 32).win_draw_loss(0).draws;
    };
    CHECK(draws("chess") > 400);
    CHECK(draws("chess") > draws("musketeer"));
    CHECK(draws("musketeer") > draws("chess2"));
    CHECK(draws("chess960") == draws("chess"));
    CHECK(draws("seirawan") == draws("musketeer"));
}

TEST_CASE("A lead of three pawns in the middlegame usually wins") {
    const auto wins = [](const char* name) {
        return WinRate::of(*builtin_variant(name), 16).win_chance(300);
    };
    CHECK(wins("chess") > 0.85);
    CHECK(wins("musketeer") > 0.85);
    CHECK(wins("chess2") > 0.8);
}

TEST_CASE("A level score is more often a draw the fewer pieces are left") {
    const VariantPtr variant = builtin_variant(GENERATE("chess", "musketeer", "chess2"));
    const auto draws = [&variant](int piece_count) {
        return WinRate::of(*variant, piece_count).win_draw_loss(0).draws;
    };
    CHECK(draws(5) > 500);
    CHECK(draws(5) > draws(16));
    CHECK(draws(16) > draws(32));
}

TEST_CASE("The networks' curve is logistic, and gives a forced win the whole point") {
    CHECK(nominal_expected_points(0) == 0.5);
    CHECK(nominal_expected_points(250) == Approx(0.731059));
    CHECK(nominal_expected_points(-250) == Approx(0.268941));
    CHECK(nominal_expected_points(win_in(9)) == 1);
    CHECK(nominal_expected_points(loss_in(9)) == 0);
}

}  // namespace riposte::test
