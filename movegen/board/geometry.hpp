// Internal: tables of the empty board: steps, rays and the squares between two others.
#pragma once

#include <algorithm>
#include <array>

#include "movegen/board/bitboard.hpp"

namespace riposte {

template <class Value>
using BySquare = std::array<Value, 64>;

/// A displacement, as White sees it.
struct Offset {
    int files = 0;
    int ranks = 0;

    constexpr Offset operator-() const { return {-files, -ranks}; }
    constexpr bool operator==(const Offset&) const = default;
};

/// The squares reached by taking `step` up to `range` times.
constexpr Bitboard walk(Square from, Offset step, int range = 7) {
    Bitboard reached = 0;
    for (int i = 1; i <= range; ++i) {
        const int file = file_of(from) + i * step.files;
        const int rank = rank_of(from) + i * step.ranks;
        if (is_on_board(file, rank)) reached |= bit(make_square(file, rank));
    }
    return reached;
}

/// The rotations and reflections of `step`. Some repeat if it is orthogonal or diagonal.
constexpr std::array<Offset, 8> reflections(Offset step) {
    const int x = step.files;
    const int y = step.ranks;
    return {{{x, y}, {-x, y}, {x, -y}, {-x, -y}, {y, x}, {-y, x}, {y, -x}, {-y, -x}}};
}

constexpr Bitboard walk_all_ways(Square from, Offset step, int range) {
    Bitboard reached = 0;
    for (const Offset direction : reflections(step)) reached |= walk(from, direction, range);
    return reached;
}

/// The edges at which the lines from a square end. A piece there blocks nothing.
constexpr Bitboard line_ends(Square from) {
    return ((rank_mask(0) | rank_mask(7)) & ~rank_mask(rank_of(from))) |
           ((file_mask(0) | file_mask(7)) & ~file_mask(file_of(from)));
}

template <class Function>
constexpr auto tabulate(Function value_at) {
    BySquare<decltype(value_at(a1))> table{};
    for (const Square square : squares_of(all_squares)) table[square] = value_at(square);
    return table;
}

/// The number of king steps from one square to the other.
constexpr int distance(Square a, Square b) {
    const int files = file_of(a) - file_of(b);
    const int ranks = rank_of(a) - rank_of(b);
    return std::max(std::max(files, -files), std::max(ranks, -ranks));
}

namespace tables {
extern const std::array<BySquare<Bitboard>, 2> pawn_captures;
extern const BySquare<Bitboard> knight_leaps;
extern const BySquare<Bitboard> king_steps;
extern const BySquare<Bitboard> diagonals;
extern const BySquare<Bitboard> orthogonals;
extern const BySquare<BySquare<Bitboard>> between;
extern const BySquare<BySquare<Bitboard>> rays;
}  // namespace tables

inline Bitboard pawn_attacks_from(Color color, Square from) {
    return tables::pawn_captures[color][from];
}
inline Bitboard knight_attacks(Square from) { return tables::knight_leaps[from]; }
inline Bitboard king_attacks(Square from) { return tables::king_steps[from]; }

/// Bishop and rook attacks on the empty board.
inline Bitboard diagonals(Square from) { return tables::diagonals[from]; }
inline Bitboard orthogonals(Square from) { return tables::orthogonals[from]; }

/// The squares strictly between two on one line; none if they share no line.
inline Bitboard between(Square a, Square b) { return tables::between[a][b]; }

/// The ray that leaves `origin` towards `through`, up to the edge. It excludes `origin`.
inline Bitboard ray(Square origin, Square through) { return tables::rays[origin][through]; }

}  // namespace riposte
