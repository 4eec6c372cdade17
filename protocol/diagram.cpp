#include "protocol/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/text.hpp"

namespace riposte {
namespace {

std::string diagram_row(char label, std::string_view cells) {
    std::string row = {' ', label, ' '};
    for (const char cell : cells) row += {' ', cell};
    return row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
}

/// The row of musketeers behind one side's back rank. Empty if there are none.
std::string gate_row(const Variant& variant, const BoardView& view, Color color) {
    std::string cells(8, ' ');
    for (const WaitingPiece& waiting : view.waiting) {
        if (color_of(waiting.piece) == color && waiting.gate != no_square) {
            cells[file_of(waiting.gate)] = variant.letter_of(waiting.piece);
        }
    }
    return trim(cells).empty() ? "" : diagram_row(color == white ? '0' : '9', cells);
}

std::string board_picture(const Variant& variant, const BoardView& view) {
    std::string text = gate_row(variant, view, black);
    for (int rank = 7; rank >= 0; --rank) {
        std::string cells;
        for (int file = 0; file < 8; ++file) {
            const Piece piece = view.squares[make_square(file, rank)];
            cells += piece == no_piece ? '.' : variant.letter_of(piece);
        }
        text += diagram_row(rank_digit(make_square(0, rank)), cells);
    }
    return text + gate_row(variant, view, white) + diagram_row(' ', "abcdefgh");
}

}  // namespace

std::string diagram(const Game& game) {
    std::vector<std::string> legal;
    for (const Action action : game.legal_actions()) legal.push_back(game.token(action));
    std::sort(legal.begin(), legal.end());
    const Outcome outcome = game.outcome();
    return fmt::format("\n{}\nFen: {}\nTo act: {}\nLegal: {}\nResult: {}{}",
                       board_picture(game.variant(), game.view()), game.fen(),
                       color_name(game.actor()), join(legal), result_text(outcome.result),
                       outcome.is_over() ? fmt::format(" {{{}}}", outcome.reason) : "");
}

}  // namespace riposte
