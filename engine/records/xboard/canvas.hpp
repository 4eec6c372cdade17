// Internal: a copy of the board that XBoard shows, changed by the same moves in the same way.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/board/types.hpp"

namespace riposte::xboard {

/// A square of the canvas, a0 first. Ranks 1 to 8 are the board; ranks 0 and 9 are the ledges,
/// which hold each side's waiting musketeers or its stone counter.
using Cell = int;
inline constexpr int cell_count = 80;

constexpr Cell cell_of(Square square) { return square + 8; }
constexpr Cell ledge_cell(Color color, int file) { return (color == white ? 0 : 72) + file; }
std::optional<Cell> to_cell(std::string_view name);
std::string cell_name(Cell cell);

/// One ply as XBoard sees it. With legality testing off it need not be a move of any game.
struct Stroke {
    static constexpr Cell nowhere = -1;
    static constexpr std::size_t max_kills = 2;

    /// A pass starts nowhere.
    Cell from = nowhere;
    Cell to = nowhere;
    /// Squares that are cleared on the way.
    std::vector<Cell> kills = {};
    /// The lower-case letter that the piece takes on, or 0.
    char promotion = 0;

    bool is_pass() const { return from == nowhere; }
    /// As an engine must write it.
    std::string text() const;
    /// Whether XBoard could have relayed this stroke as `heard`.
    bool is_relayed_as(const Stroke& relayed) const;
};

/// Reads what XBoard relays or an engine writes. Of the kills, only the last one is kept.
std::optional<Stroke> parse_stroke(std::string_view text);

struct Canvas {
    static constexpr char empty = '.';
    static constexpr char dark = '*';

    /// A piece letter, `empty` or `dark`.
    std::array<char, cell_count> cells{};
    Color side_to_move = white;
    /// The file of a pawn that made a double step on the very last ply.
    std::optional<int> en_passant_file;

    bool has_piece(Cell cell) const { return cells[cell] != empty && cells[cell] != dark; }
    bool has_piece_of(Color color, Cell cell) const;
    /// Every cell, rank by rank from the ledge of `color`.
    static std::array<Cell, cell_count> cells_from(Color color);

    void apply(const Stroke& stroke);

    /// The first field of a FEN.
    std::string rows() const;
    /// Nothing unless `rows` has ten ranks of eight squares.
    static std::optional<Canvas> from_rows(std::string_view rows);
};

}  // namespace riposte::xboard
