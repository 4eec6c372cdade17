#include "engine/records/xboard/canvas.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

constexpr std::string_view pass_text = "@@@@";

/// XBoard castles with the first piece that it finds beyond the king.
void move_castling_rook(Canvas& canvas, Cell king_from, Cell king_to) {
    const int step = king_to > king_from ? 1 : -1;
    Cell rook_cell = king_from + step;
    while (canvas.cells[rook_cell] == Canvas::empty && rook_cell % 8 != 0 && rook_cell % 8 != 7) {
        rook_cell += step;
    }
    canvas.cells[king_to - step] = std::exchange(canvas.cells[rook_cell], Canvas::empty);
}

/// Parses "e2e4", "d3xc4-d3" or "h2xh3xh4-h5", with an optional promotion letter.
std::optional<Stroke> parse_path(std::string_view text) {
    std::vector<Cell> path;
    while (text.size() >= 2) {
        if (!path.empty() && (text[0] == 'x' || text[0] == '-')) text.remove_prefix(1);
        const auto cell = to_cell(text.substr(0, 2));
        if (!cell) return std::nullopt;
        path.push_back(*cell);
        text.remove_prefix(2);
    }
    if (path.size() < 2) return std::nullopt;
    Stroke stroke{path.front(), path.back()};
    if (path.size() > 2) stroke.kills = {path[path.size() - 2]};
    if (!text.empty()) stroke.promotion = to_lower(text[0]);
    return stroke;
}

}  // namespace

std::optional<Cell> to_cell(std::string_view name) {
    if (name.size() != 2 || name[0] < 'a' || name[0] > 'h' || !is_digit(name[1])) {
        return std::nullopt;
    }
    return (name[1] - '0') * 8 + name[0] - 'a';
}

std::string cell_name(Cell cell) {
    return {static_cast<char>('a' + cell % 8), static_cast<char>('0' + cell / 8)};
}

// The form with commas between legs works for one kill, but with two XBoard stops after the first.
std::string Stroke::text() const {
    if (is_pass()) return std::string(pass_text);
    std::string text = cell_name(from);
    for (const Cell kill : kills) text += 'x' + cell_name(kill);
    if (!kills.empty()) text += '-';
    text += cell_name(to);
    if (promotion != 0) text += promotion;
    return text;
}

bool Stroke::is_relayed_as(const Stroke& relayed) const {
    if (from != relayed.from || to != relayed.to || kills.empty() != relayed.kills.empty())
        return false;
    return kills.empty() ? promotion == relayed.promotion : kills.back() == relayed.kills.back();
}

std::optional<Stroke> parse_stroke(std::string_view text) {
    if (text == pass_text) return Stroke{};
    const auto legs = split(text, ',');
    auto stroke = parse_path(legs.front());
    if (!stroke || legs.size() == 1) return stroke;

    const auto kill = to_cell(legs.back().substr(0, 2));
    if (!kill) return std::nullopt;
    stroke->kills = {*kill};
    // XBoard mistakes some moves for castling. It then sends the whole move as the first leg, and a
    // second leg that starts at the kill square and ends anywhere.
    if (legs.size() == 2 && stroke->to != *kill) return stroke;
    const auto last_leg = parse_path(legs.back());
    if (!last_leg) return std::nullopt;
    stroke->to = last_leg->to;
    return stroke;
}

bool Canvas::has_piece_of(Color color, Cell cell) const {
    return color == white ? is_upper(cells[cell]) : is_lower(cells[cell]);
}

std::array<Cell, cell_count> Canvas::cells_from(Color color) {
    std::array<Cell, cell_count> order{};
    for (Cell cell = 0; cell < cell_count; ++cell) {
        order[cell] = color == white ? cell : (9 - cell / 8) * 8 + cell % 8;
    }
    return order;
}

void Canvas::apply(const Stroke& stroke) {
    const Color mover = std::exchange(side_to_move, ~side_to_move);
    const auto open_file = std::exchange(en_passant_file, std::nullopt);
    if (stroke.is_pass()) return;

    for (const Cell kill : stroke.kills) cells[kill] = empty;
    char piece = std::exchange(cells[stroke.from], empty);
    const int files = std::abs(stroke.to % 8 - stroke.from % 8);
    const int ranks = std::abs(stroke.to / 8 - stroke.from / 8);
    if (to_upper(piece) == 'K' && ranks == 0 && files > 1) {
        move_castling_rook(*this, stroke.from, stroke.to);
    } else if (to_upper(piece) == 'P') {
        const bool in_enemy_half = (stroke.from / 8 >= 5) == (mover == white);
        if (ranks == 2) en_passant_file = stroke.to % 8;
        if (in_enemy_half && files != 0 && open_file == stroke.to % 8 && !has_piece(stroke.to)) {
            cells[stroke.to - pawn_step(mover)] = empty;
        }
    }
    if (stroke.promotion != 0) {
        piece = mover == white ? to_upper(stroke.promotion) : stroke.promotion;
    }
    cells[stroke.to] = piece;
}

std::string Canvas::rows() const {
    std::string text;
    for (const Cell cell : cells_from(black)) {
        if (cell % 8 == 0 && !text.empty()) text += '/';
        if (cells[cell] != empty) {
            text += cells[cell];
        } else if (!text.empty() && is_digit(text.back())) {
            ++text.back();
        } else {
            text += '1';
        }
    }
    return text;
}

std::optional<Canvas> Canvas::from_rows(std::string_view rows) {
    const auto ranks = split(rows, '/');
    if (ranks.size() != 10) return std::nullopt;
    Canvas canvas;
    for (int rank = 0; rank < 10; ++rank) {
        std::string squares;
        for (const char c : ranks[9 - rank]) {
            if (!is_digit(c) && !is_lower(to_lower(c)) && c != dark) return std::nullopt;
            squares.append(is_digit(c) ? c - '0' : 1, is_digit(c) ? empty : c);
        }
        if (squares.size() != 8) return std::nullopt;
        std::copy(squares.begin(), squares.end(), canvas.cells.begin() + rank * 8);
    }
    return canvas;
}

}  // namespace riposte::xboard
