// Internal: a score as it is reported.
#pragma once

#include "eval/win_rate.hpp"
#include "search/report.hpp"

namespace riposte {

inline Assessment assess(Score score) {
    const WinDrawLoss chances = win_draw_loss(score);
    Assessment assessment{score, std::nullopt, chances.wins, chances.draws, chances.losses};
    if (is_win(score)) assessment.mate_in = (win_score - score + 1) / 2;
    if (is_loss(score)) assessment.mate_in = -((win_score + score + 1) / 2);
    return assessment;
}

}  // namespace riposte
