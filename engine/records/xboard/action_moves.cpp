#include "engine/records/xboard/action_moves.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "engine/records/xboard/gui_position.hpp"
#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

/// Finds a correctly placed piece of `color`, to make a GUI move that returns to its own square.
/// The stone counter is preferred. A king or a rook is the last choice, because XBoard would remove
/// its castling rights.
GuiSquare find_carrier_piece(const GuiBoard& shown, const GuiBoard& wanted, Color color) {
    GuiSquare king_or_rook = GuiMove::nowhere;
    for (const GuiSquare gui_square : GuiBoard::gui_squares_from(color)) {
        if (!shown.has_piece_of(color, gui_square) ||
            shown.gui_squares[gui_square] != wanted.gui_squares[gui_square])
            continue;
        const char letter = to_upper(shown.gui_squares[gui_square]);
        if (letter != 'K' && letter != 'R') return gui_square;
        king_or_rook = gui_square;
    }
    return king_or_rook;
}

Square nearest(Bitboard squares, Square from) {
    return lowest(squares) > from ? lowest(squares) : highest(squares);
}

/// XBoard moves the rook by itself only if the king goes two or more squares towards it. It also
/// takes a king that lands on its rook for Chess960 castling, and puts both on the outer rank.
bool is_castling_by_signal(const ActionView& move) {
    return move.rook_from != no_square &&
           (distance(move.from, move.to) < 2 || !has(between(move.from, move.rook_from), move.to));
}

/// Two vacant squares off the back rank, to which the king cannot step.
std::array<GuiSquare, 2> spare_squares(GuiBoard gui_board, Square king_square) {
    const GuiSquare king_at = to_gui_square(king_square);
    for (const Square square :
         squares_of(king_attacks(king_square) | rank_mask(rank_of(king_square)))) {
        gui_board.gui_squares[to_gui_square(square)] = gui_board.gui_squares[king_at];
    }
    return {signal_move(gui_board, king_at, 0).kills.front(),
            signal_move(gui_board, king_at, 1).kills.front()};
}

std::vector<GuiMove> gui_moves_for_move(const Game& game, Action action,
                                        const GuiBoard& gui_board) {
    const ActionView move = game.describe(action);
    if (is_castling_by_signal(move)) {
        const GuiSquare king_at = to_gui_square(move.from);
        const bool is_kingside = move.rook_from > move.from;
        return {
            GuiMove{king_at, king_at, {spare_squares(gui_board, move.from)[is_kingside ? 1 : 0]}}};
    }
    GuiMove action_move{to_gui_square(move.from), to_gui_square(move.to)};
    if (move.promotion != no_kind) {
        action_move.promotion =
            to_lower(shown_letter(game, make_piece(game.actor(), move.promotion)));
    }
    if (move.captured == 0 || kind_of(move.mover) == pawn) return {action_move};

    // A rampage is identified by its first victim. A tiger's capture is clicked like any other.
    action_move.to = to_gui_square(nearest(move.captured, move.from));
    if (move.to != move.from) return {action_move};
    return {GuiMove{action_move.from, action_move.from, {action_move.to}}, action_move};
}

std::vector<GuiMove> fixups(GuiBoard shown, const GuiBoard& wanted) {
    std::vector<GuiSquare> extra_pieces;
    for (GuiSquare gui_square = 0; gui_square < gui_square_count; ++gui_square) {
        if (shown.has_piece(gui_square) && !wanted.has_piece(gui_square))
            extra_pieces.push_back(gui_square);
    }
    std::vector<GuiMove> moves;
    for (GuiSquare gui_square = 0; gui_square < gui_square_count; ++gui_square) {
        if (!wanted.has_piece(gui_square) ||
            shown.gui_squares[gui_square] == wanted.gui_squares[gui_square])
            continue;
        const auto source =
            std::find_if(extra_pieces.begin(), extra_pieces.end(), [&](GuiSquare other) {
                return shown.gui_squares[other] == wanted.gui_squares[gui_square];
            });
        if (source == extra_pieces.end()) continue;
        moves.push_back({*source, gui_square});
        extra_pieces.erase(source);
    }

    std::vector<GuiMove> gui_moves;
    while (!moves.empty() || !extra_pieces.empty() || shown.side_to_move != wanted.side_to_move) {
        const auto move = std::find_if(moves.begin(), moves.end(), [&](const GuiMove& candidate) {
            return wanted.has_piece_of(shown.side_to_move, candidate.to);
        });
        GuiMove gui_move;
        if (move != moves.end()) {
            gui_move = *move;
            moves.erase(move);
        } else if (!extra_pieces.empty()) {
            gui_move.from = gui_move.to = find_carrier_piece(shown, wanted, shown.side_to_move);
            if (gui_move.is_pass() && moves.empty()) extra_pieces.clear();
        }
        while (!gui_move.is_pass() && !extra_pieces.empty() &&
               gui_move.kills.size() < GuiMove::max_kills) {
            gui_move.kills.push_back(extra_pieces.back());
            extra_pieces.pop_back();
        }
        shown.apply(gui_move);
        gui_moves.push_back(gui_move);
    }
    return gui_moves;
}

}  // namespace

std::vector<GuiMove> gui_moves_for(const Game& game, Action action, const GuiBoard& gui_board) {
    const auto signal_number = [&](int number) {
        return signal_move(gui_board, find_carrier_piece(gui_board, gui_board, game.actor()),
                           number);
    };
    switch (action.type()) {
        case ActionType::pass: return {GuiMove{}};
        case ActionType::whirlwind:
            return {signal_move(gui_board, to_gui_square(action.from()), 0)};
        case ActionType::bid: return {signal_number(action.value())};
        case ActionType::decline: return {signal_number(3)};
        case ActionType::gain: return {signal_number(0)};
        case ActionType::drain: return {signal_number(1)};
        default: return gui_moves_for_move(game, action, gui_board);
    }
}

GuiMove signal_move(const GuiBoard& gui_board, GuiSquare gui_square, int number) {
    const Color color = gui_board.has_piece_of(white, gui_square) ? white : black;
    // On a crowded board the blacked-out squares are needed too, although a visit makes them light.
    std::vector<GuiSquare> vacant;
    for (const char content : {GuiBoard::empty, GuiBoard::dark}) {
        for (const GuiSquare other : GuiBoard::gui_squares_from(color)) {
            if (gui_board.gui_squares[other] == content) vacant.push_back(other);
        }
    }
    return {gui_square, gui_square, {vacant.at(number)}};
}

std::vector<GuiMove> fixups_after(const ActionView& move, GuiBoard shown, const GuiBoard& wanted) {
    std::vector<GuiMove> gui_moves;
    if (is_castling_by_signal(move)) {
        // Both pieces step aside first, since they may trade places, and XBoard would take a king's
        // move along the rank for castling.
        const auto [for_rook, for_king] = spare_squares(shown, move.from);
        gui_moves = {GuiMove{}, GuiMove{to_gui_square(move.rook_from), for_rook}, GuiMove{},
                     GuiMove{to_gui_square(move.from), for_king}};
        for (const GuiMove& gui_move : gui_moves) shown.apply(gui_move);
    }
    for (GuiMove& gui_move : fixups(shown, wanted)) gui_moves.push_back(std::move(gui_move));
    return gui_moves;
}

}  // namespace riposte::xboard
