// Internal: a score as it is reported.
#pragma once

#include "eval/win_rate.hpp"
#include "search/report.hpp"

namespace riposte {

/// At which plies the players' normal turns fall. Set-up plies and king-turns lie between them, and
/// a capture with all its duels is one ply.
struct TurnOrder {
    int plies_per_move = 2;
    /// The next normal turn of the actor, and that of the opponent.
    int own_turn = 0;
    int other_turn = 1;

    /// The winner's normal turns before a forced result. A win that needs none, as on a king-turn,
    /// counts one, since 0 says that the game is over.
    int turns_until(Score score) const {
        const int plies = plies_to_end(score);
        const int from_first = plies - (is_win(score) ? own_turn : other_turn);
        return plies == 0 ? 0 : std::max(1, (from_first + plies_per_move - 1) / plies_per_move);
    }
};

struct ScoreConverter {
    WinRate win_rate;
    TurnOrder turn_order = {};
    /// The rules or a table say so of the root, though the search may still play for a slip.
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
