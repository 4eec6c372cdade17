// Internal: what a quiet move does for the safety of its piece, and whether it attacks a dearer
// one.
//
// It only orders moves, so it is quick and rough: it takes the orthodox kinds to move as in chess.
#pragma once

#include "eval/score.hpp"
#include "movegen/board/geometry.hpp"
#include "movegen/game/action.hpp"

namespace riposte {

/// 1 for a move out of the attacked squares, and -1 for one into them.
constexpr int escape_sign(Bitboard attacked, Action move) {
    return bit_at(attacked, move.from()) - bit_at(attacked, move.to());
}

/// What a game thinks of the quiet moves of one kind, on the scale of histories.
struct QuietMoveTerms {
    /// A move to one of these squares gains the bonus.
    Bitboard bonus_squares = 0;
    int bonus = 0;
    /// Dear pieces should leave attacked squares and keep off them, and most of all a pawn's.
    Score value_at_risk = 0;
    bool scores_threats = false;
    int base = 0;
};

/// It refers to its position.
template <class Position>
class Prospects {
public:
    /// `attacked` is by the opponent, and `immune` are the men that cannot be taken.
    template <class Cpu>
    Prospects(Cpu /*cpu*/, const Position& position, Bitboard attacked, Bitboard immune = 0)
        : position_(position), attacked_(attacked) {
        const Color them = ~position.actor();
        pawn_attacks_ = pawn_attacks(them, position.pieces(them, pawn));
        const Bitboard targets = officers_of(position, them) & ~immune;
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

    /// Every kind that may stand on an action's first square must be given one.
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
    /// By Kind: from where it attacks a dearer piece.
    std::array<Bitboard, queen> threat_squares_{};
    std::array<Weights, no_kind + 1> weights_;
};

}  // namespace riposte
