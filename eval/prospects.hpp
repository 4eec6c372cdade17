// Internal: what a quiet move does for the safety of its piece, and whether it attacks a dearer
// one.
//
// It only orders moves, so it is quick and rough: it takes the orthodox kinds to move as in chess.
#pragma once

#include <algorithm>

#include "eval/score.hpp"
#include "movegen/action.hpp"
#include "movegen/board/geometry.hpp"

namespace riposte {

/// 1 for a move out of the attacked squares, and -1 for one into them.
constexpr int escape(Bitboard attacked, Action move) {
    return int{has(attacked, move.from())} - int{has(attacked, move.to())};
}

/// Its amounts are on the scale of histories.
class Prospects {
public:
    /// `attacked` is by the opponent, and `immune` are the men that cannot be taken.
    template <class Cpu, class Position>
    Prospects(Cpu /*cpu*/, const Position& position, Bitboard attacked, Bitboard immune = 0)
        : attacked_(attacked) {
        const Color them = ~position.actor();
        by_pawns_ = pawn_attacks(them, position.pieces(them, pawn));
        const Bitboard officers =
            position.pieces(them) & ~position.pieces(pawn) & ~position.pieces(king) & ~immune;
        raids_[pawn] = pawn_attacks(them, officers);
        for (const Square prey :
             squares_of(officers & ~position.pieces(knight) & ~position.pieces(bishop))) {
            raids_[knight] |= knight_attacks(prey);
            raids_[bishop] |= Cpu::bishop_attacks(prey, position.occupied());
            raids_[rook] |=
                has(position.pieces(rook), prey) ? 0 : Cpu::rook_attacks(prey, position.occupied());
        }
        for (Bitboard& squares : raids_) squares &= ~by_pawns_;
    }

    /// Dear pieces should leave attacked squares and keep off them, and most of all a pawn's.
    int safety(Kind kind, Score worth, Action move) const {
        return worth *
               (5 * escape(attacked_, move) + 6 * int{kind != pawn} * escape(by_pawns_, move));
    }

    int raid(Kind kind, Action move) const {
        return 6000 * int{has(raids_[std::min(kind, queen)], move.to())};
    }

private:
    Bitboard attacked_;
    Bitboard by_pawns_;
    /// By Kind. The queen's stays empty, and stands for all later kinds.
    std::array<Bitboard, queen + 1> raids_{};
};

}  // namespace riposte
