// Internal: converts a search score to what is reported: centipawns, moves to mate, and WDL.
#pragma once

#include "eval/win_rate.hpp"
#include "search/report.hpp"

namespace riposte {

/// Converts plies to moves. Set-up plies and king-turns lie between the players' normal turns. A
/// capture with all its duels is one ply.
struct TurnOrder {
    int plies_per_move = 2;
    /// The ply of the side to move's next normal turn, and that of the opponent's.
    int own_turn = 0;
    int other_turn = 1;

    /// The N of "mate in N": the winner's normal turns. A win that needs none, as on a king-turn,
    /// counts as 1, since 0 means that the game is over.
    int turns_until(Score score) const {
        const int plies = plies_to_end(score);
        const int from_first = plies - (is_win(score) ? own_turn : other_turn);
        return plies == 0 ? 0 : std::max(1, (from_first + plies_per_move - 1) / plies_per_move);
    }
};

struct ScoreConverter {
    WinRate win_rate;
    TurnOrder turn_order = {};
    /// The rules or a tablebase say that the root is drawn. The search may still play for a
    /// mistake.
    bool is_drawn = false;

    Assessment convert(Score score) const {
        if (is_drawn && !is_decisive(score))
            return {.mate_in = std::nullopt, .is_known_draw = true};
        const WinDrawLoss chances = win_rate.win_draw_loss(score);
        Assessment assessment{score, std::nullopt, chances.wins, chances.draws, chances.losses};
        if (is_decisive(score)) {
            assessment.mate_in = (is_win(score) ? 1 : -1) * turn_order.turns_until(score);
        }
        return assessment;
    }
};

}  // namespace riposte
