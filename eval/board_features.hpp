// Internal: measures of the board that the hand evaluations share.
#pragma once

#include <algorithm>

#include "movegen/board/bitboard.hpp"

namespace riposte {

/// 0 in a corner, 6 in the centre.
constexpr int centrality(Square square) {
    return std::min(file_of(square), 7 - file_of(square)) +
           std::min(rank_of(square), 7 - rank_of(square));
}

/// Every square that the pawns could ever step to.
constexpr Bitboard front_span(Color color, Bitboard pawns) {
    for (const int shift : {8, 16, 32}) pawns |= color == white ? pawns << shift : pawns >> shift;
    return forward(color, pawns);
}

}  // namespace riposte
