// Internal: the checks, pins and attacked squares that decide which moves are legal.
#pragma once

#include "movegen/chess/position.hpp"

namespace riposte::chess {

struct KingSafety {
    Square king_square;
    Bitboard checkers = 0;
    /// Where a piece other than the king must land: anywhere, or so as to end every check.
    Bitboard check_mask = all_squares;
    Bitboard pinned = 0;
    /// From the king up to and including each pinning piece.
    Bitboard pin_rays = 0;
    /// What the opponent attacks, seeing through our king.
    Bitboard attacked = 0;

    /// Half a line and no more, since a leaper could jump its king or the pinning piece.
    Bitboard pin_mask(Square pinned_piece) const {
        return ray(king_square, pinned_piece) & pin_rays;
    }
};

template <class Cpu>
KingSafety king_safety(const Position& position) {
    const Color them = ~position.actor();
    const Square our_king = position.king_square(~them);
    const Bitboard theirs = position.pieces(them);
    const Bitboard diagonal = position.diagonal_sliders() & theirs;
    const Bitboard orthogonal = position.orthogonal_sliders() & theirs;
    const Bitboard blockers = position.occupied() ^ bit(our_king);

    Bitboard attacked =
        pawn_attacks(them, position.pieces(them, pawn)) | king_attacks(position.king_square(them));
    for (const Square from : squares_of(position.pieces(them, knight))) {
        attacked |= knight_attacks(from);
    }
    for (const Square from : squares_of(diagonal)) attacked |= Cpu::bishop_attacks(from, blockers);
    for (const Square from : squares_of(orthogonal)) attacked |= Cpu::rook_attacks(from, blockers);

    // A leap cannot be blocked even along a line, and a slide pins only within its range.
    Bitboard leapers = (pawn_attacks(~them, bit(our_king)) & position.pieces(them, pawn)) |
                       (knight_attacks(our_king) & position.pieces(them, knight));
    Bitboard sliders = (diagonals(our_king) & diagonal) | (orthogonals(our_king) & orthogonal);
    for (const Square from : squares_of(position.pieces(them, first_fairy))) {
        const Movement& movement = position.movement_on(from);
        const Reach& back = movement.reach[~them][our_king];
        attacked |= movement.attacks<Cpu>(them, from, blockers);
        leapers |= back.leaps & bit(from);
        sliders |= back.slides & bit(from);
    }

    KingSafety safety{.king_square = our_king, .checkers = leapers, .attacked = attacked};
    if (leapers != 0) safety.check_mask = has_several(leapers) ? 0 : leapers;
    for (const Square from : squares_of(sliders)) {
        const Bitboard path = between(our_king, from);
        const Bitboard shields = path & blockers;
        if (shields == 0) {
            safety.checkers |= bit(from);
            safety.check_mask &= path | bit(from);
        } else if (!has_several(shields) && (shields & theirs) == 0) {
            safety.pinned |= shields;
            safety.pin_rays |= path | bit(from);
        }
    }
    return safety;
}

}  // namespace riposte::chess
