#include "eval/win_rate.hpp"

#include <algorithm>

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

double WinRate::game_phase(int piece_count) {
    return static_cast<double>(std::clamp(piece_count, few_pieces, many_pieces) - few_pieces) /
           (many_pieces - few_pieces);
}

WinRate WinRate::of(Family family, int piece_count) {
    const bool is_chess2 = family == Family::chess2;
    const WinRate ending = is_chess2 ? WinRate{149, 225} : WinRate{251, 136};
    const WinRate opening = is_chess2 ? WinRate{8, 244} : WinRate{37, 192};
    const auto blend_logits = [&, share = game_phase(piece_count)](double at_few, double at_many) {
        return (1 - share) * at_few / ending.score_per_logit +
               share * at_many / opening.score_per_logit;
    };
    const double scale = 1 / blend_logits(1, 1);
    return {scale * blend_logits(ending.even_odds_score, opening.even_odds_score), scale};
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
