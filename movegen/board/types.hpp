// Internal: colours, squares and pieces.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace riposte {

using Key = std::uint64_t;

enum Color : std::uint8_t { white, black };
inline constexpr std::array<Color, 2> colors = {white, black};

constexpr Color operator~(Color color) { return static_cast<Color>(color ^ 1); }
constexpr std::string_view color_name(Color color) { return color == white ? "white" : "black"; }

// clang-format off
enum Square : std::uint8_t {
    a1, b1, c1, d1, e1, f1, g1, h1,
    a2, b2, c2, d2, e2, f2, g2, h2,
    a3, b3, c3, d3, e3, f3, g3, h3,
    a4, b4, c4, d4, e4, f4, g4, h4,
    a5, b5, c5, d5, e5, f5, g5, h5,
    a6, b6, c6, d6, e6, f6, g6, h6,
    a7, b7, c7, d7, e7, f7, g7, h7,
    a8, b8, c8, d8, e8, f8, g8, h8,
    no_square
};
// clang-format on

/// Files and ranks count from 0.
constexpr Square make_square(int file, int rank) { return static_cast<Square>(rank * 8 + file); }
constexpr int file_of(Square square) { return square & 7; }
constexpr int rank_of(Square square) { return square >> 3; }
constexpr bool is_on_board(int file, int rank) { return ((file | rank) & ~7) == 0; }
constexpr Square shifted(Square square, int step) { return static_cast<Square>(square + step); }

/// The square as `color` sees it: Black's e8 is e1.
constexpr Square relative(Color color, Square square) {
    return static_cast<Square>(square ^ (color * 56));
}
constexpr int relative_rank(Color color, Square square) { return rank_of(relative(color, square)); }
constexpr int pawn_step(Color color) { return color == white ? 8 : -8; }

constexpr char file_letter(Square square) { return static_cast<char>('a' + file_of(square)); }
constexpr char rank_digit(Square square) { return static_cast<char>('1' + rank_of(square)); }
inline std::string square_name(Square square) { return {file_letter(square), rank_digit(square)}; }

constexpr std::optional<Square> to_square(std::string_view name) {
    if (name.size() != 2 || !is_on_board(name[0] - 'a', name[1] - '1')) return std::nullopt;
    return make_square(name[0] - 'a', name[1] - '1');
}

/// A type of piece, as an index into `Variant::pieces`. A Chess 2 piece has the kind of the
/// orthodox piece that it replaces.
enum Kind : std::uint8_t { pawn, knight, bishop, rook, queen, king, first_fairy, no_kind = 31 };

enum Piece : std::uint8_t { no_piece = 2 * no_kind };

constexpr Piece make_piece(Color color, Kind kind) { return static_cast<Piece>(2 * kind + color); }
constexpr Kind kind_of(Piece piece) { return static_cast<Kind>(piece >> 1); }
constexpr Color color_of(Piece piece) { return static_cast<Color>(piece & 1); }

/// What stands on each square.
using Mailbox = std::array<Piece, 64>;

inline constexpr Mailbox empty_mailbox = [] {
    Mailbox squares{};
    squares.fill(no_piece);
    return squares;
}();

}  // namespace riposte
