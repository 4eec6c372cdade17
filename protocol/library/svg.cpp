#include "protocol/library/svg.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

namespace riposte::library {
namespace {

constexpr int cell = 40;
/// The margin holds the coordinates.
constexpr int margin = 20;

/// Draws on a grid of eight columns and ten rows. Ranks -1 and 8 are for what is off the board.
class Drawing {
public:
    Drawing(const Variant& variant, Color bottom) : variant_(variant), bottom_(bottom) {}

    int x_of(int file) const { return margin + cell * (bottom_ == white ? file : 7 - file); }
    int y_of(int rank) const { return cell * (bottom_ == white ? 8 - rank : rank + 1); }

    void square(Square square, std::string_view fill) {
        body_ += fmt::format(R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" fill="{3}"/>)",
                             x_of(file_of(square)), y_of(rank_of(square)), cell, fill);
    }

    void label(int x, int y, std::string_view text) {
        body_ +=
            fmt::format(R"(<text x="{}" y="{}" font-size="14" fill="#777">{}</text>)", x, y, text);
    }

    /// An orthodox piece is a figurine, and any other is its letter on a disc.
    void piece(Piece piece, int file, int rank) {
        // U+FE0E keeps the pawn from being drawn as an emoji.
        constexpr std::array<std::string_view, first_fairy> figurines = {
            "&#9823;&#65038;", "&#9822;", "&#9821;", "&#9820;", "&#9819;", "&#9818;"};
        const int x = x_of(file) + cell / 2;
        const int y = y_of(rank) + cell / 2;
        const std::string_view fill = color_of(piece) == white ? "#fff" : "#000";
        if (kind_of(piece) < first_fairy) {
            body_ += fmt::format(
                R"(<text x="{}" y="{}" font-size="36" fill="{}" stroke="#000">{}</text>)", x,
                y + 13, fill, figurines[kind_of(piece)]);
            return;
        }
        body_ += fmt::format(R"(<circle cx="{0}" cy="{1}" r="15" fill="{2}" stroke="#000"/>)"
                             R"(<text x="{0}" y="{3}" font-size="20" fill="{4}">{5}</text>)",
                             x, y, fill, y + 7, color_of(piece) == white ? "#000" : "#fff",
                             variant_.pieces[kind_of(piece)].letter);
    }

    /// For a piece in hand, which must not seem to wait behind a square.
    void faint_piece(Piece in_hand, int file, int rank) {
        body_ += R"(<g opacity="0.45">)";
        piece(in_hand, file, rank);
        body_ += "</g>";
    }

    std::string finish() const {
        return fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
            R"(viewBox="0 0 {0} {1}" font-family="sans-serif" text-anchor="middle">{2}</svg>)",
            margin + 8 * cell, 10 * cell + margin, body_);
    }

private:
    const Variant& variant_;
    Color bottom_;
    std::string body_;
};

int rank_behind(Color color) { return color == white ? -1 : 8; }

}  // namespace

std::string board_svg(const Game& game, Color bottom) {
    const BoardView view = game.view();
    const Bitboard duelling = view.duel ? bit(view.duel->from) | bit(view.duel->square) : 0;
    Drawing drawing(game.variant(), bottom);
    for (const Square square : squares_of(all_squares)) {
        drawing.square(square, has(duelling, square)             ? "#e8c547"
                               : has(view.checked_kings, square) ? "#e06666"
                               : has(dark_squares, square)       ? "#b58863"
                                                                 : "#f0d9b5");
        if (view.squares[square] == no_piece) continue;
        drawing.piece(view.squares[square], file_of(square), rank_of(square));
    }
    // Pieces in hand fill the row from the a-file, and skip the files that have a gate.
    std::array<Bitboard, 2> free_files = {rank_mask(0), rank_mask(0)};
    for (const auto& [piece, gate] : view.waiting) {
        if (gate != no_square) free_files[color_of(piece)] &= ~file_mask(file_of(gate));
    }
    for (const auto& [piece, gate] : view.waiting) {
        const int file = file_of(gate != no_square ? gate : lowest(free_files[color_of(piece)]));
        free_files[color_of(piece)] &= ~file_mask(file);
        if (gate != no_square) {
            drawing.piece(piece, file, rank_behind(color_of(piece)));
        } else {
            drawing.faint_piece(piece, file, rank_behind(color_of(piece)));
        }
    }
    const int files_y = view.waiting.empty() ? 9 * cell + 15 : 10 * cell + 15;
    for (int i = 0; i < 8; ++i) {
        const Square diagonal = make_square(i, i);
        drawing.label(drawing.x_of(i) + cell / 2, files_y, std::string{file_letter(diagonal)});
        drawing.label(margin / 2, drawing.y_of(i) + 25, std::string{rank_digit(diagonal)});
    }
    for (const Color color : colors) {
        if (!view.armies) break;
        std::string label(army_name((*view.armies)[color]));
        if (game.variant().has_duels) label += fmt::format(", stones: {}", view.stones[color]);
        drawing.label(margin + 4 * cell, drawing.y_of(rank_behind(color)) + 34, label);
    }
    return drawing.finish();
}

}  // namespace riposte::library
