// Internal: positions of Chess 2 that no sequence of moves can end.
#pragma once

#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

/// Takes a position whose pawns all stand against pawns.
bool is_blockaded(const Position& position);

/// Both sides are shut in behind locked pawns. It is never wrong, but it does not see every such
/// position, and then repetition or the fifty-move rule draws.
inline bool is_dead(const Position& position) {
    const Bitboard pawns = position.pieces(pawn);
    const Bitboard ahead =
        forward(white, position.pieces(white, pawn)) | forward(black, position.pieces(black, pawn));
    return (ahead & ~pawns) == 0 && pawns != 0 && is_blockaded(position);
}

}  // namespace riposte::chess2
