// Internal: a score as it is reported.
#pragma once

#include <cstdlib>

#include "eval/win_rate.hpp"
#include "search/report.hpp"

namespace riposte {

struct Assessor {
    WinRate win_rate;
    /// The actions of both players in one move, for counting the moves to a forced result.
    int plies_per_move = 2;

    Assessment assess(Score score) const {
        const WinDrawLoss chances = win_rate.win_draw_loss(score);
        Assessment assessment{score, std::nullopt, chances.wins, chances.draws, chances.losses};
        const int moves = (win_score - std::abs(score) + plies_per_move - 1) / plies_per_move;
        if (is_decisive(score)) assessment.mate_in = is_win(score) ? moves : -moves;
        return assessment;
    }
};

}  // namespace riposte
