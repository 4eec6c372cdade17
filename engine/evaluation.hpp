// Internal: the static evaluation of a position, with each piece's contribution.
#pragma once

#include "eval/nnue/network_choice.hpp"
#include "eval/score.hpp"
#include "movegen/game/game.hpp"

namespace riposte {

/// Every score is for White.
struct Evaluation {
    /// How far the score would fall without a piece. Kings are not listed.
    struct Share {
        Piece piece;
        /// For a piece in reserve, its gate or `no_square`.
        Square square;
        bool is_waiting;
        Score score;
    };

    Score score = 0;
    bool is_by_network = false;
    std::vector<Share> shares;
};

/// Throws an InputError unless the game is at a normal turn.
Evaluation evaluate_game(const Game& game, const NetworkChoice& networks);

}  // namespace riposte
