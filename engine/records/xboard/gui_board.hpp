// Internal: a copy of XBoard's ten-rank board, which applies moves exactly as XBoard does.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/board/types.hpp"

namespace riposte::xboard {

/// A square of XBoard's board, with a0 as 0. Ranks 1 to 8 are the real board. The outer ranks, 0
/// and 9, hold each side's waiting musketeers or its stone counter.
using GuiSquare = int;
inline constexpr int gui_square_count = 80;

constexpr GuiSquare to_gui_square(Square square) { return square + 8; }
constexpr GuiSquare outer_rank_square(Color color, int file) {
    return (color == white ? 0 : 72) + file;
}
std::optional<GuiSquare> parse_gui_square(std::string_view name);
std::string gui_square_name(GuiSquare gui_square);

/// One ply as XBoard sees it. With legality testing off, it need not be a legal move.
struct GuiMove {
    static constexpr GuiSquare nowhere = -1;
    static constexpr std::size_t max_kills = 2;

    /// `nowhere` for a pass.
    GuiSquare from = nowhere;
    GuiSquare to = nowhere;
    /// Intermediate squares, whose pieces are captured.
    std::vector<GuiSquare> kills = {};
    /// The promotion letter in lower case, or 0.
    char promotion = 0;

    bool is_pass() const { return from == nowhere; }
    /// Formats the move as an engine must send it.
    std::string text() const;
    /// Whether XBoard could have relayed this move to the other engine as `relayed`.
    bool is_relayed_as(const GuiMove& relayed) const;
};

/// Parses a move that XBoard relays or an engine sends. Only the last of its kills is kept.
std::optional<GuiMove> parse_gui_move(std::string_view text);

struct GuiBoard {
    static constexpr char empty = '.';
    static constexpr char dark = '*';

    /// A piece letter, `empty` or `dark`.
    std::array<char, gui_square_count> gui_squares{};
    Color side_to_move = white;
    /// The file of a pawn that made a double step on the previous ply.
    std::optional<int> en_passant_file;

    bool has_piece(GuiSquare gui_square) const {
        return gui_squares[gui_square] != empty && gui_squares[gui_square] != dark;
    }
    bool has_piece_of(Color color, GuiSquare gui_square) const;
    /// Returns every square, rank by rank, starting from the outer rank of `color`.
    static std::array<GuiSquare, gui_square_count> gui_squares_from(Color color);

    void apply(const GuiMove& gui_move);

    /// Returns the piece placement field of a FEN.
    std::string rows() const;
    /// Returns nothing unless `rows` has ten ranks of eight squares.
    static std::optional<GuiBoard> from_rows(std::string_view rows);
};

}  // namespace riposte::xboard
