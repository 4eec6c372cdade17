// Internal: bitboard helpers that the evaluations share.
#pragma once

#include <algorithm>

#include "movegen/board/bitboard.hpp"

namespace riposte {

/// 0 in a corner, 6 in the centre.
constexpr int centrality(Square square) {
    return std::min(file_of(square), 7 - file_of(square)) +
           std::min(rank_of(square), 7 - rank_of(square));
}

constexpr Bitboard squares_of_same_color(Square square) {
    return has(dark_squares, square) ? dark_squares : ~dark_squares;
}

/// Flips the ranks for Black.
constexpr Bitboard relative_squares(Color color, Bitboard set) {
    return color == white ? set : __builtin_bswap64(set);
}

/// The squares in front of the pawns, on their files.
constexpr Bitboard front_span(Color color, Bitboard pawns) {
    Bitboard span = relative_squares(color, pawns) << 8;
    span |= span << 8;
    span |= span << 16;
    return relative_squares(color, span | span << 32);
}

constexpr Bitboard passed_pawns(Color color, Bitboard ours, Bitboard theirs) {
    const Bitboard their_span = front_span(~color, theirs);
    return ours & ~(their_span | east(their_span) | west(their_span));
}

/// The square nearest to that side's back rank. Ties break the same way for both colours.
constexpr Square rearmost(Color color, Bitboard set) {
    return relative(color, lowest(relative_squares(color, set) | bit(h8)));
}

}  // namespace riposte
