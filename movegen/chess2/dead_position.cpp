#include "movegen/chess2/dead_position.hpp"

#include "movegen/chess2/rules.hpp"

namespace riposte::chess2 {
namespace {

/// These pieces can reverse every move, and cannot pass through a pawn or capture a friend.
bool is_plain(Role role) {
    return role <= Role::king || role == Role::tiger || role == Role::jungle_queen;
}

/// The squares that a side's pieces could ever occupy or attack while no pawn moves.
struct Range {
    Bitboard king;
    Bitboard pieces = 0;
};

Range range_of(const Position& position, Color us) {
    const Bitboard pawns = position.pieces(pawn);
    const Bitboard guarded = pawn_attacks(~us, position.pieces(~us, pawn));
    Range range{flood(position.pieces(us, king), ~position.pieces(us, pawn) & ~guarded)};
    for (const Square home : squares_of(non_pawn_pieces_of(position, us))) {
        Position alone;
        alone.state = position.state;
        Bitboard reached = bit(home);
        for (Bitboard done = 0; (reached & ~pawns) != done;) {
            const Square from = lowest(reached & ~pawns & ~done);
            done |= bit(from);
            alone.put(from, position.piece_on(home));
            reached |= Attackers(alone, us).reach_of<PortableCpu>(from, pawns, pawns);
        }
        range.pieces |= reached & ~position.pieces(us, pawn);
    }
    return range;
}

}  // namespace

bool is_blockaded(const Position& position) {
    if (position.phase() != Phase::move || position.state.en_passant != no_square) return false;
    for (const Square square : squares_of(position.occupied())) {
        if (!is_plain(position.role_on(square))) return false;
    }
    const std::array ranges = {range_of(position, white), range_of(position, black)};
    for (const Color us : colors) {
        const Bitboard ours = ranges[us].king | ranges[us].pieces;
        const Bitboard theirs = ranges[~us].king | ranges[~us].pieces;
        const Bitboard their_pawns = position.pieces(~us, pawn);
        const bool can_invade = (ranges[us].king & home_half(~us)) != 0;
        const bool can_meet = (ours & (theirs | their_pawns)) != 0 ||
                              (with_neighbours(ranges[us].king) & ranges[~us].king) != 0 ||
                              (pawn_attacks(~us, their_pawns) & (ours | position.pieces(us))) != 0;
        // A side that can move now can always move back, so it is never stalemated.
        Position turned = position;
        turned.state.mover = us;
        if (can_invade || can_meet || MoveGenerator<PortableCpu>(turned).count() == 0) return false;
    }
    return true;
}

}  // namespace riposte::chess2
