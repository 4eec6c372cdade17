// Internal: a static ordering score for quiet moves: escapes, threats and checks.
//
// It only orders moves, so it is fast and rough. It assumes that the orthodox piece types move as
// in chess.
#pragma once

#include "eval/score.hpp"
#include "movegen/board/geometry.hpp"
#include "movegen/game/action.hpp"

namespace riposte {

/// 1 for a move out of the attacked squares, and -1 for one into them.
constexpr int escape_sign(Bitboard attacked, Action move) {
    return bit_at(attacked, move.from()) - bit_at(attacked, move.to());
}

/// How to score the quiet moves of one piece type, on the scale of history values.
struct QuietMoveTerms {
    /// A move to one of these squares gets `bonus`.
    Bitboard bonus_squares = 0;
    int bonus = 0;
    /// Scales the bonus for leaving an attacked square, and the malus for entering one. A pawn's
    /// attack counts extra.
    Score value_at_risk = 0;
    /// Whether attacking a more valuable piece gets a bonus.
    bool scores_threats = false;
    int base = 0;
};

/// Keeps a reference to the position.
template <class Position>
class QuietMoveScorer {
public:
    /// `attacked` are the squares that the opponent attacks. `immune` pieces cannot be captured.
    template <class Cpu>
    QuietMoveScorer(Cpu /*cpu*/, const Position& position, Bitboard attacked, Bitboard immune = 0)
        : position_(position), attacked_(attacked) {
        const Color them = ~position.actor();
        pawn_attacks_ = pawn_attacks(them, position.pieces(them, pawn));
        const Bitboard targets = non_pawn_pieces_of(position, them) & ~immune;
        threat_squares_[pawn] = pawn_attacks(them, targets);
        for (const Square square :
             squares_of(targets & ~position.pieces(knight) & ~position.pieces(bishop))) {
            threat_squares_[knight] |= knight_attacks(square);
            threat_squares_[bishop] |= Cpu::bishop_attacks(square, position.occupied());
            threat_squares_[rook] |= has(position.pieces(rook), square)
                                         ? 0
                                         : Cpu::rook_attacks(square, position.occupied());
        }
    }

    /// Must be called for every piece type that may stand on a move's origin square.
    void set(Kind kind, const QuietMoveTerms& terms) {
        weights_[kind] = {.bonus_squares = terms.bonus_squares,
                          .threat_squares = terms.scores_threats && kind < queen
                                                ? threat_squares_[kind] & ~pawn_attacks_
                                                : 0,
                          .bonus = terms.bonus,
                          .base = terms.base,
                          .escape_bonus = 5 * terms.value_at_risk,
                          .pawn_escape_bonus = kind == pawn ? 0 : 6 * terms.value_at_risk};
    }

    int operator()(Action move) const {
        constexpr int threat_bonus = 6000;
        const Weights& weights = weights_[kind_of(position_.squares()[move.from()])];
        return weights.base + weights.bonus * bit_at(weights.bonus_squares, move.to()) +
               threat_bonus * bit_at(weights.threat_squares, move.to()) +
               weights.escape_bonus * escape_sign(attacked_, move) +
               weights.pawn_escape_bonus * escape_sign(pawn_attacks_, move);
    }

private:
    struct Weights {
        Bitboard bonus_squares;
        Bitboard threat_squares;
        int bonus;
        int base;
        int escape_bonus;
        int pawn_escape_bonus;
    };

    const Position& position_;
    Bitboard attacked_;
    Bitboard pawn_attacks_;
    /// By piece type: the squares from which it would attack a more valuable piece.
    std::array<Bitboard, queen> threat_squares_{};
    std::array<Weights, no_kind + 1> weights_;
};

}  // namespace riposte
