// Internal: an approximate test for checking moves, used only for move ordering.
#pragma once

#include "eval/board_features.hpp"
#include "movegen/chess2/attackers.hpp"

namespace riposte::chess2 {

/// By piece type: the squares from which it would check the rearmost enemy king. This ignores
/// discovered checks, moves borrowed by Empowered pieces, and checks through a rampage.
template <class Cpu>
std::array<Bitboard, king + 1> checking_squares(const Position& position) {
    const Color them = ~position.mover();
    const Square target = rearmost(them, position.pieces(them, king));
    const Bitboard leaps = knight_attacks(target);
    const Bitboard diagonal = Cpu::bishop_attacks(target, position.occupied());
    const Bitboard orthogonal = Cpu::rook_attacks(target, position.occupied());
    const Bitboard steps = pawn_attacks_from(them, target);
    switch (position.army(position.mover())) {
        case Army::empowered: return {steps, leaps, diagonal, orthogonal, king_attacks(target)};
        case Army::reaper: return {steps, leaps, diagonal};
        case Army::animals:
            return {steps, leaps, diagonal & boxes<2>[target], orthogonal & boxes<3>[target],
                    leaps | orthogonal};
        default: return {steps, leaps, diagonal, orthogonal, diagonal | orthogonal};
    }
}

}  // namespace riposte::chess2
