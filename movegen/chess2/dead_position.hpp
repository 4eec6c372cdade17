// Internal: positions of Chess 2 that no sequence of moves can end.
#pragma once

#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

/// Every pawn in the position must be blocked by a pawn.
bool is_blockaded(const Position& position);

/// Whether both sides are shut in behind locked pawns. It has no false positives. The dead
/// positions that it misses are drawn by repetition or the fifty-move rule.
inline bool is_dead(const Position& position) {
    const Bitboard pawns = position.pieces(pawn);
    const Bitboard ahead =
        forward(white, position.pieces(white, pawn)) | forward(black, position.pieces(black, pawn));
    return (ahead & ~pawns) == 0 && pawns != 0 && is_blockaded(position);
}

}  // namespace riposte::chess2
