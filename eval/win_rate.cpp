#include "eval/win_rate.hpp"

namespace riposte {
namespace {

/// By repeated squaring, since `std::exp` rounds differently from one library to the next.
double repeatable_exp(double x) {
    constexpr int squarings = 24;
    double power = 1 + x / (1 << squarings);
    for (int i = 0; i < squarings; ++i) power *= power;
    return power;
}

}  // namespace

WinRate WinRate::of(Family family) {
    return family == Family::chess ? WinRate{87, 234} : WinRate{19, 326};
}

double WinRate::win_chance(Score score) const {
    if (is_decisive(score)) return is_win(score) ? 1 : 0;
    return 1 / (1 + repeatable_exp((even_odds_score - score) / score_per_logit));
}

double WinRate::expected_points(Score score) const {
    return (1 + win_chance(score) - win_chance(-score)) / 2;
}

WinDrawLoss WinRate::win_draw_loss(Score score) const {
    const auto thousandths = [](double chance) { return static_cast<int>(2000 * chance + 1) / 2; };
    const int wins = thousandths(win_chance(score));
    const int losses = thousandths(win_chance(-score));
    return {wins, 1000 - wins - losses, losses};
}

}  // namespace riposte
