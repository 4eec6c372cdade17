#include "movegen/chess/mating_material.hpp"

namespace riposte::chess {
namespace {

bool has_reserve(const Position& position, Color color) {
    return (position.gates() & relative_rank_mask(color, 0)) != 0;
}

/// The squares that a piece could ever stand on, and those that it could ever attack.
struct Range {
    Bitboard squares;
    Bitboard attacks = 0;
};

Range range_of(const Position& position, Square home, bool has_victims) {
    const Color color = color_of(position.piece_on(home));
    const Movement& movement = position.movement_on(home);
    Range range{bit(home)};
    for (Bitboard done = 0; done != range.squares;) {
        const Square from = lowest(range.squares & ~done);
        done |= bit(from);
        range.attacks |= movement.captures(color, from).on_empty_board();
        range.squares |= movement.moves(color, from).on_empty_board();
        if (has_victims) range.squares |= range.attacks;
    }
    return range;
}

/// Whether a bare king is mated somewhere, with ours on `our_king` and `attacks` attacked.
bool mates_somewhere(Square our_king, Bitboard attacks, Bitboard occupied) {
    const Bitboard guarded = king_attacks(our_king);
    for (const Square their_king : squares_of(attacks & ~occupied & ~guarded)) {
        if ((king_attacks(their_king) & ~attacks & ~guarded) == 0) return true;
    }
    return false;
}

/// Exact for one piece. Several are assumed to attack their whole ranges at once.
bool can_mate_bare_king(const Position& position, Color us, Bitboard pieces) {
    Bitboard attacks = 0;
    for (const Square home : squares_of(pieces)) attacks |= range_of(position, home, false).attacks;
    const Movement& movement = position.movement_on(lowest(pieces));
    const Bitboard squares = range_of(position, lowest(pieces), false).squares;
    for (const Square our_king : squares_of(all_squares)) {
        if (!mates_somewhere(our_king, attacks, bit(our_king))) continue;
        if (has_several(pieces)) return true;
        for (const Square from : squares_of(squares & ~bit(our_king))) {
            const Bitboard occupied = bit(our_king) | bit(from);
            const Bitboard attacked = movement.attacks<PortableCpu>(us, from, occupied);
            if (mates_somewhere(our_king, attacked, occupied)) return true;
        }
    }
    return false;
}

}  // namespace

bool has_winning_material(const Position& position, Color us) {
    if (position.phase() != Phase::move || position.pieces(us, pawn) != 0 ||
        has_reserve(position, us)) {
        return true;
    }
    const Bitboard ours = position.pieces(us) & ~position.pieces(king);
    const Bitboard theirs = position.pieces(~us) & ~position.pieces(king);
    Bitboard attacks = 0;
    for (const Square home : squares_of(ours)) attacks |= range_of(position, home, true).attacks;
    if (attacks == 0) return false;
    // Castling can take a piece out of its range.
    if (has_reserve(position, ~us) || position.castling_rooks() != 0) return true;
    if (theirs == 0) return can_mate_bare_king(position, us, ours);

    // A minor piece mates only a king that its own pieces hem in. A queen next to the king can
    // always take a checking knight, and a queen or rook can always block a bishop's check.
    if (ours == position.pieces(us, knight) && !has_several(ours)) {
        return theirs != position.pieces(~us, queen);
    }
    const Bitboard bishops = position.pieces(bishop);
    const bool has_both_square_colors =
        (bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0;
    return (ours & ~bishops) != 0 || has_both_square_colors ||
           (theirs & ~bishops & ~position.orthogonal_sliders()) != 0;
}

}  // namespace riposte::chess
