// Internal: scores as chances.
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

/// The chance to win is a logistic curve of the score. The same on every platform.
struct WinRate {
    /// The score at which a win is as likely as not.
    double even_odds_score;
    double score_per_logit;

    /// The curves for these numbers of men on the board are fitted, and those between are blends.
    static constexpr int few_men = 4;
    static constexpr int many_men = 32;
    /// From 0 for few men to 1 for many.
    static double fullness(int piece_count);

    /// As `riposte survey` fits it to the engine's own games.
    static WinRate of(Family family, int piece_count);

    double win_chance(Score score) const;
    /// The share of the points that a score promises, from 0 to 1.
    double expected_points(Score score) const;
    WinDrawLoss win_draw_loss(Score score) const;
};

}  // namespace riposte
