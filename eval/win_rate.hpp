// Internal: the WDL model, which converts scores to win, draw and loss probabilities.
#pragma once

#include "eval/score.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte {

/// In thousandths.
struct WinDrawLoss {
    int wins;
    int draws;
    int losses;
};

/// The probability of a win is a logistic function of the score. Every platform gives the same
/// result.
struct WinRate {
    /// The score at which the probability of a win is 50%.
    double even_odds_score;
    double score_per_logit;

    /// The model is fitted for these two piece counts, and interpolated between them.
    static constexpr int few_pieces = 4;
    static constexpr int many_pieces = 32;
    /// From 0 with few pieces to 1 with many.
    static double game_phase(int piece_count);

    /// There are models for chess, Musketeer Chess and Chess 2. Any other variant of chess with
    /// fairy pieces uses Musketeer's.
    static WinRate of(const Variant& variant, int piece_count);

    double win_chance(Score score) const;
    /// From 0 to 1.
    double expected_points(Score score) const;
    WinDrawLoss win_draw_loss(Score score) const;
};

/// The expected points for `score`, from 0 to 1, on the fixed curve that the networks are trained
/// on. Unlike `WinRate::expected_points`, it does not depend on the variant or the piece count.
double nominal_expected_points(Score score);

}  // namespace riposte
