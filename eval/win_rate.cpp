#include "eval/win_rate.hpp"

#include <algorithm>

#include "eval/nnue/network.hpp"

namespace riposte {
namespace {

struct FittedRates {
    WinRate endgame;
    WinRate opening;
};

// Fitted to the self-play games that docs/testers/figures.md describes.
constexpr FittedRates chess_rates = {.endgame = {264, 49}, .opening = {99, 64}};
constexpr FittedRates musketeer_rates = {.endgame = {203, 37}, .opening = {68, 62}};
constexpr FittedRates chess2_rates = {.endgame = {190, 151}, .opening = {17, 112}};

const FittedRates& rates_for(const Variant& variant) {
    if (variant.family == Family::chess2) return chess2_rates;
    return variant.pieces.size() > first_fairy ? musketeer_rates : chess_rates;
}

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

WinRate WinRate::of(const Variant& variant, int piece_count) {
    const WinRate endgame = rates_for(variant).endgame;
    const WinRate opening = rates_for(variant).opening;
    const auto blend_logits = [&, share = game_phase(piece_count)](double at_few, double at_many) {
        return (1 - share) * at_few / endgame.score_per_logit +
               share * at_many / opening.score_per_logit;
    };
    const double scale = 1 / blend_logits(1, 1);
    return {scale * blend_logits(endgame.even_odds_score, opening.even_odds_score), scale};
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

double nominal_expected_points(Score score) {
    return WinRate{.even_odds_score = 0, .score_per_logit = Network::score_per_logit}.win_chance(
        score);
}

}  // namespace riposte
