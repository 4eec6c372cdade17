// Internal: bitboards. Bit 0 is a1 and bit 63 is h8.
#pragma once

#include <bit>
#include <cstdint>

#include "movegen/board/types.hpp"

namespace riposte {

using Bitboard = std::uint64_t;

inline constexpr Bitboard all_squares = ~Bitboard{0};
inline constexpr Bitboard dark_squares = 0xAA55AA55AA55AA55;

constexpr Bitboard bit(Square square) { return Bitboard{1} << square; }
constexpr Bitboard file_mask(int file) { return Bitboard{0x0101010101010101} << file; }
constexpr Bitboard rank_mask(int rank) { return Bitboard{0xFF} << (8 * rank); }
constexpr Bitboard relative_rank_mask(Color color, int rank) {
    return rank_mask(rank ^ (color * 7));
}

constexpr bool has(Bitboard set, Square square) { return (set >> square & 1) != 0; }
/// `has` as 0 or 1, which compiles to less code in a sum.
constexpr int bit_at(Bitboard set, Square square) { return static_cast<int>(set >> square & 1); }
constexpr bool has_several(Bitboard set) { return (set & (set - 1)) != 0; }
constexpr int count(Bitboard set) { return std::popcount(set); }

/// The least and the most significant bit (lsb and msb). The set must not be empty.
constexpr Square lowest(Bitboard set) { return static_cast<Square>(__builtin_ctzll(set)); }
constexpr Square highest(Bitboard set) { return static_cast<Square>(63 ^ __builtin_clzll(set)); }

/// The members of a bit set, lowest first, for a range-based loop.
template <class Member>
class Members {
public:
    constexpr explicit Members(std::uint64_t set) : rest_(set) {}

    constexpr Members begin() const { return *this; }
    constexpr Members end() const { return Members(0); }
    constexpr Member operator*() const { return static_cast<Member>(lowest(rest_)); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const Members&) const = default;

private:
    std::uint64_t rest_;
};

constexpr Members<Square> squares_of(Bitboard set) { return Members<Square>(set); }

/// A set of piece kinds, one bit each.
using KindSet = std::uint32_t;

constexpr KindSet kind_bit(Kind kind) { return KindSet{1} << kind; }
constexpr Members<Kind> kinds_of(KindSet set) { return Members<Kind>(set); }

/// The pieces that are neither pawns nor kings.
template <class Position>
Bitboard non_pawn_pieces_of(const Position& position, Color color) {
    return position.pieces(color) & ~position.pieces(pawn) & ~position.pieces(king);
}

constexpr Bitboard east(Bitboard set) { return (set & ~file_mask(7)) << 1; }
constexpr Bitboard west(Bitboard set) { return (set & ~file_mask(0)) >> 1; }
constexpr Bitboard forward(Color color, Bitboard set) {
    return color == white ? set << 8 : set >> 8;
}
constexpr Bitboard pawn_attacks(Color color, Bitboard pawns) {
    return forward(color, east(pawns) | west(pawns));
}

/// The set and every square next to it.
constexpr Bitboard with_neighbours(Bitboard set) {
    set |= east(set) | west(set);
    return set | set << 8 | set >> 8;
}

/// Flood fill: `start`, and every square that a king can walk to from there over `open` squares.
constexpr Bitboard flood(Bitboard start, Bitboard open) {
    for (Bitboard before = 0; start != before;) {
        before = start;
        start |= with_neighbours(start) & open;
    }
    return start;
}

}  // namespace riposte
