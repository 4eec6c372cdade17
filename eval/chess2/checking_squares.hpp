// Internal: a quick guess at which moves give check, for the order in which they are tried.
#pragma once

#include "eval/board_features.hpp"
#include "movegen/chess2/forces.hpp"

namespace riposte::chess2 {

/// By Kind: from where the mover's pieces would check the rearmost enemy king. It leaves out what
/// they uncover, borrow or trample.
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
