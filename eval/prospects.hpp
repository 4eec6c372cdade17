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
constexpr int escape(Bitboard attacked, Action move) {
    return bit_at(attacked, move.from()) - bit_at(attacked, move.to());
}

/// What a game thinks of the quiet moves of one kind, on the scale of histories.
struct Leaning {
    /// A move to one of these squares gains the bonus.
    Bitboard favoured = 0;
    int bonus = 0;
    /// Dear pieces should leave attacked squares and keep off them, and most of all a pawn's.
    Score at_risk = 0;
    bool can_raid = false;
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
        by_pawns_ = pawn_attacks(them, position.pieces(them, pawn));
        const Bitboard prey = officers_of(position, them) & ~immune;
        raids_[pawn] = pawn_attacks(them, prey);
        for (const Square square :
             squares_of(prey & ~position.pieces(knight) & ~position.pieces(bishop))) {
            raids_[knight] |= knight_attacks(square);
            raids_[bishop] |= Cpu::bishop_attacks(square, position.occupied());
            raids_[rook] |= has(position.pieces(rook), square)
                                ? 0
                                : Cpu::rook_attacks(square, position.occupied());
        }
    }

    /// Every kind that may stand on an action's first square must be given one.
    void set(Kind kind, const Leaning& leaning) {
        terms_[kind] = {.favoured = leaning.favoured,
                        .raids = leaning.can_raid && kind < queen ? raids_[kind] & ~by_pawns_ : 0,
                        .bonus = leaning.bonus,
                        .base = leaning.base,
                        .for_escape = 5 * leaning.at_risk,
                        .for_escape_from_pawn = kind == pawn ? 0 : 6 * leaning.at_risk};
    }

    int operator()(Action move) const {
        constexpr int for_raid = 6000;
        const Terms& terms = terms_[kind_of(position_.squares()[move.from()])];
        return terms.base + terms.bonus * bit_at(terms.favoured, move.to()) +
               for_raid * bit_at(terms.raids, move.to()) +
               terms.for_escape * escape(attacked_, move) +
               terms.for_escape_from_pawn * escape(by_pawns_, move);
    }

private:
    struct Terms {
        Bitboard favoured;
        Bitboard raids;
        int bonus;
        int base;
        int for_escape;
        int for_escape_from_pawn;
    };

    const Position& position_;
    Bitboard attacked_;
    Bitboard by_pawns_;
    /// By Kind: from where it attacks a dearer piece.
    std::array<Bitboard, queen> raids_{};
    std::array<Terms, no_kind + 1> terms_;
};

}  // namespace riposte
