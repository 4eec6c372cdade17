// Internal: the checks, pins and attacks of leaps and slides, which decide what is legal.
// path_safety.hpp covers pieces with path conditions.
#pragma once

#include "movegen/chess/position.hpp"

namespace riposte::chess {

struct KingSafety {
    Square king_square;
    Bitboard checkers = 0;
    /// The squares where a piece other than the king may land: all, or those that evade the check.
    Bitboard check_mask = all_squares;
    Bitboard pinned = 0;
    /// From the king up to and including each pinning piece.
    Bitboard pin_rays = 0;
    /// Every square that the opponent attacks, or 0 if that is not yet computed.
    mutable Bitboard attacked = 0;

    /// Only the segment from the king to the pinner, since a leaper could jump over either.
    Bitboard pin_mask(Square pinned_piece) const {
        return ray(king_square, pinned_piece) & pin_rays;
    }
};

/// For each kind of attacker, the squares from which it could attack a target.
struct AttackerCandidates {
    Bitboard knights;
    Bitboard diagonal;
    Bitboard orthogonal;
    /// A fairy piece is tested against the targets themselves.
    Bitboard targets;
};

inline constexpr AttackerCandidates any_attackers = {all_squares, all_squares, all_squares,
                                                     all_squares};

/// By whether the king may castle, and by its square. The targets are the squares that it may
/// visit.
extern const std::array<BySquare<AttackerCandidates>, 2> king_move_attackers;

/// The squares attacked by the opponent's pawns, king and fairy pieces, and by its other pieces in
/// `among`. Sliders see through the actor's king.
template <class Cpu>
Bitboard attacked_squares(const Position& position,
                          const AttackerCandidates& among = any_attackers) {
    const Color them = ~position.actor();
    const Bitboard theirs = position.pieces(them);
    const Bitboard blockers = position.occupied() ^ position.pieces(~them, king);
    const Bitboard pawns_ahead = std::rotl(position.pieces(them, pawn), pawn_step(them));
    Bitboard attacked =
        east(pawns_ahead) | west(pawns_ahead) | king_attacks(position.king_square(them));
    for (const Square from : squares_of(position.pieces(knight) & theirs & among.knights)) {
        attacked |= knight_attacks(from);
    }
    for (const Square from : squares_of(position.diagonal_sliders() & theirs & among.diagonal)) {
        attacked |= Cpu::bishop_attacks(from, blockers);
    }
    for (const Square from :
         squares_of(position.orthogonal_sliders() & theirs & among.orthogonal)) {
        attacked |= Cpu::rook_attacks(from, blockers);
    }
    for (const Square from : squares_of(position.pieces(first_fairy) & theirs)) {
        const Reach& reach = position.movement_on(from).reach[them][from];
        attacked |=
            (reach.slides & among.targets) != 0 ? reach.open<Cpu>(from, blockers) : reach.leaps;
    }
    return attacked;
}

inline KingSafety king_safety(const Position& position) {
    const Color them = ~position.actor();
    const Square our_king = position.king_square(~them);
    const Bitboard theirs = position.pieces(them);

    // A leap cannot be blocked even along a line, and a slide pins only within its range.
    Bitboard leapers = ((pawn_attacks_from(~them, our_king) & position.pieces(pawn)) |
                        (knight_attacks(our_king) & position.pieces(knight))) &
                       theirs;
    Bitboard sliders = ((diagonals(our_king) & position.diagonal_sliders()) |
                        (orthogonals(our_king) & position.orthogonal_sliders())) &
                       theirs;
    for (const Square from : squares_of(position.pieces(them, first_fairy))) {
        const Reach& back = position.movement_on(from).reach[~them][our_king];
        leapers |= back.leaps & bit(from);
        sliders |= back.slides & bit(from);
    }

    KingSafety safety{.king_square = our_king, .checkers = leapers};
    if (leapers != 0) safety.check_mask = has_several(leapers) ? 0 : leapers;
    for (const Square from : squares_of(sliders)) {
        const Bitboard path = between(our_king, from);
        const Bitboard shields = path & position.occupied();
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
