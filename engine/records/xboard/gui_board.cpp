#include "engine/records/xboard/gui_board.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

constexpr std::string_view pass_text = "@@@@";

/// XBoard castles with the first piece that it finds beyond the king.
void move_castling_rook(GuiBoard& gui_board, GuiSquare king_from, GuiSquare king_to) {
    const int step = king_to > king_from ? 1 : -1;
    GuiSquare rook_square = king_from + step;
    while (gui_board.gui_squares[rook_square] == GuiBoard::empty && rook_square % 8 != 0 &&
           rook_square % 8 != 7) {
        rook_square += step;
    }
    gui_board.gui_squares[king_to - step] =
        std::exchange(gui_board.gui_squares[rook_square], GuiBoard::empty);
}

/// Parses "e2e4", "d3xc4-d3" or "h2xh3xh4-h5", with an optional promotion letter.
std::optional<GuiMove> parse_path(std::string_view text) {
    std::vector<GuiSquare> path;
    while (text.size() >= 2) {
        if (!path.empty() && (text[0] == 'x' || text[0] == '-')) text.remove_prefix(1);
        const auto gui_square = parse_gui_square(text.substr(0, 2));
        if (!gui_square) return std::nullopt;
        path.push_back(*gui_square);
        text.remove_prefix(2);
    }
    if (path.size() < 2) return std::nullopt;
    GuiMove gui_move{path.front(), path.back()};
    if (path.size() > 2) gui_move.kills = {path[path.size() - 2]};
    if (!text.empty()) gui_move.promotion = to_lower(text[0]);
    return gui_move;
}

}  // namespace

std::optional<GuiSquare> parse_gui_square(std::string_view name) {
    if (name.size() != 2 || name[0] < 'a' || name[0] > 'h' || !is_digit(name[1])) {
        return std::nullopt;
    }
    return (name[1] - '0') * 8 + name[0] - 'a';
}

std::string gui_square_name(GuiSquare gui_square) {
    return {static_cast<char>('a' + gui_square % 8), static_cast<char>('0' + gui_square / 8)};
}

// The form with commas between legs works for one kill, but with two XBoard stops after the first.
std::string GuiMove::text() const {
    if (is_pass()) return std::string(pass_text);
    std::string text = gui_square_name(from);
    for (const GuiSquare kill : kills) text += 'x' + gui_square_name(kill);
    if (!kills.empty()) text += '-';
    text += gui_square_name(to);
    if (promotion != 0) text += promotion;
    return text;
}

bool GuiMove::is_relayed_as(const GuiMove& relayed) const {
    if (from != relayed.from || to != relayed.to || kills.empty() != relayed.kills.empty())
        return false;
    return kills.empty() ? promotion == relayed.promotion : kills.back() == relayed.kills.back();
}

std::optional<GuiMove> parse_gui_move(std::string_view text) {
    if (text == pass_text) return GuiMove{};
    const auto legs = split(text, ',');
    auto gui_move = parse_path(legs.front());
    if (!gui_move || legs.size() == 1) return gui_move;

    const auto kill = parse_gui_square(legs.back().substr(0, 2));
    if (!kill) return std::nullopt;
    gui_move->kills = {*kill};
    // XBoard mistakes some moves for castling. It then sends the whole move as the first leg, and a
    // second leg that starts at the kill square and ends anywhere.
    if (legs.size() == 2 && gui_move->to != *kill) return gui_move;
    const auto last_leg = parse_path(legs.back());
    if (!last_leg) return std::nullopt;
    gui_move->to = last_leg->to;
    return gui_move;
}

bool GuiBoard::has_piece_of(Color color, GuiSquare gui_square) const {
    return color == white ? is_upper(gui_squares[gui_square]) : is_lower(gui_squares[gui_square]);
}

std::array<GuiSquare, gui_square_count> GuiBoard::gui_squares_from(Color color) {
    std::array<GuiSquare, gui_square_count> order{};
    for (GuiSquare gui_square = 0; gui_square < gui_square_count; ++gui_square) {
        order[gui_square] = color == white ? gui_square : (9 - gui_square / 8) * 8 + gui_square % 8;
    }
    return order;
}

void GuiBoard::apply(const GuiMove& gui_move) {
    const Color mover = std::exchange(side_to_move, ~side_to_move);
    const auto open_file = std::exchange(en_passant_file, std::nullopt);
    if (gui_move.is_pass()) return;

    for (const GuiSquare kill : gui_move.kills) gui_squares[kill] = empty;
    char piece = std::exchange(gui_squares[gui_move.from], empty);
    const int files = std::abs(gui_move.to % 8 - gui_move.from % 8);
    const int ranks = std::abs(gui_move.to / 8 - gui_move.from / 8);
    if (to_upper(piece) == 'K' && ranks == 0 && files > 1) {
        move_castling_rook(*this, gui_move.from, gui_move.to);
    } else if (to_upper(piece) == 'P') {
        const bool in_enemy_half = (gui_move.from / 8 >= 5) == (mover == white);
        if (ranks == 2) en_passant_file = gui_move.to % 8;
        if (in_enemy_half && files != 0 && open_file == gui_move.to % 8 &&
            !has_piece(gui_move.to)) {
            gui_squares[gui_move.to - pawn_step(mover)] = empty;
        }
    }
    if (gui_move.promotion != 0) {
        piece = mover == white ? to_upper(gui_move.promotion) : gui_move.promotion;
    }
    gui_squares[gui_move.to] = piece;
}

std::string GuiBoard::rows() const {
    std::string text;
    for (const GuiSquare gui_square : gui_squares_from(black)) {
        if (gui_square % 8 == 0 && !text.empty()) text += '/';
        if (gui_squares[gui_square] != empty) {
            text += gui_squares[gui_square];
        } else if (!text.empty() && is_digit(text.back())) {
            ++text.back();
        } else {
            text += '1';
        }
    }
    return text;
}

std::optional<GuiBoard> GuiBoard::from_rows(std::string_view rows) {
    const auto ranks = split(rows, '/');
    if (ranks.size() != 10) return std::nullopt;
    GuiBoard gui_board;
    for (int rank = 0; rank < 10; ++rank) {
        std::string squares;
        for (const char c : ranks[9 - rank]) {
            if (!is_digit(c) && !is_lower(to_lower(c)) && c != dark) return std::nullopt;
            squares.append(is_digit(c) ? c - '0' : 1, is_digit(c) ? empty : c);
        }
        if (squares.size() != 8) return std::nullopt;
        std::copy(squares.begin(), squares.end(), gui_board.gui_squares.begin() + rank * 8);
    }
    return gui_board;
}

}  // namespace riposte::xboard
