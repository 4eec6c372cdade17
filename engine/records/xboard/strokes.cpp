#include "engine/records/xboard/strokes.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/records/xboard/picture.hpp"
#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

/// Finds a correctly placed piece of `color`, to make a GUI move that returns to its own square.
/// The stone counter is preferred. A king or a rook is the last choice, because XBoard would remove
/// its castling rights.
Cell find_carrier_piece(const Canvas& shown, const Canvas& wanted, Color color) {
    Cell king_or_rook = Stroke::nowhere;
    for (const Cell cell : Canvas::cells_from(color)) {
        if (!shown.has_piece_of(color, cell) || shown.cells[cell] != wanted.cells[cell]) continue;
        const char letter = to_upper(shown.cells[cell]);
        if (letter != 'K' && letter != 'R') return cell;
        king_or_rook = cell;
    }
    return king_or_rook;
}

Square nearest(Bitboard squares, Square from) {
    return lowest(squares) > from ? lowest(squares) : highest(squares);
}

std::vector<Stroke> gui_moves_for_move(const Game& game, Action action) {
    const ActionView move = game.describe(action);
    Stroke lead{cell_of(move.from), cell_of(move.to)};
    if (move.promotion != no_kind) {
        lead.promotion = to_lower(shown_letter(game, make_piece(game.actor(), move.promotion)));
    }
    if (move.captured == 0 || kind_of(move.mover) == pawn) return {lead};

    // A rampage is identified by its first victim. A tiger's capture is clicked like any other.
    lead.to = cell_of(nearest(move.captured, move.from));
    if (move.to != move.from) return {lead};
    return {Stroke{lead.from, lead.from, {lead.to}}, lead};
}

}  // namespace

std::vector<Stroke> leads_of(const Game& game, Action action, const Canvas& canvas) {
    const auto signal_number = [&](int number) {
        return signal_move(canvas, find_carrier_piece(canvas, canvas, game.actor()), number);
    };
    switch (action.type()) {
        case ActionType::pass: return {Stroke{}};
        case ActionType::whirlwind: return {signal_move(canvas, cell_of(action.from()), 0)};
        case ActionType::bid: return {signal_number(action.value())};
        case ActionType::decline: return {signal_number(3)};
        case ActionType::gain: return {signal_number(0)};
        case ActionType::drain: return {signal_number(1)};
        default: return gui_moves_for_move(game, action);
    }
}

Stroke signal_move(const Canvas& canvas, Cell cell, int number) {
    const Color color = canvas.has_piece_of(white, cell) ? white : black;
    // On a crowded board the blacked-out squares are needed too, although a visit makes them light.
    std::vector<Cell> vacant;
    for (const char content : {Canvas::empty, Canvas::dark}) {
        for (const Cell other : Canvas::cells_from(color)) {
            if (canvas.cells[other] == content) vacant.push_back(other);
        }
    }
    return {cell, cell, {vacant.at(number)}};
}

std::vector<Stroke> fixups(Canvas shown, const Canvas& wanted) {
    std::vector<Cell> extra_pieces;
    for (Cell cell = 0; cell < cell_count; ++cell) {
        if (shown.has_piece(cell) && !wanted.has_piece(cell)) extra_pieces.push_back(cell);
    }
    std::vector<Stroke> moves;
    for (Cell cell = 0; cell < cell_count; ++cell) {
        if (!wanted.has_piece(cell) || shown.cells[cell] == wanted.cells[cell]) continue;
        const auto source = std::find_if(extra_pieces.begin(), extra_pieces.end(), [&](Cell other) {
            return shown.cells[other] == wanted.cells[cell];
        });
        if (source == extra_pieces.end()) continue;
        moves.push_back({*source, cell});
        extra_pieces.erase(source);
    }

    std::vector<Stroke> strokes;
    while (!moves.empty() || !extra_pieces.empty() || shown.side_to_move != wanted.side_to_move) {
        const auto move = std::find_if(moves.begin(), moves.end(), [&](const Stroke& candidate) {
            return wanted.has_piece_of(shown.side_to_move, candidate.to);
        });
        Stroke stroke;
        if (move != moves.end()) {
            stroke = *move;
            moves.erase(move);
        } else if (!extra_pieces.empty()) {
            stroke.from = stroke.to = find_carrier_piece(shown, wanted, shown.side_to_move);
            if (stroke.is_pass() && moves.empty()) extra_pieces.clear();
        }
        while (!stroke.is_pass() && !extra_pieces.empty() &&
               stroke.kills.size() < Stroke::max_kills) {
            stroke.kills.push_back(extra_pieces.back());
            extra_pieces.pop_back();
        }
        shown.apply(stroke);
        strokes.push_back(stroke);
    }
    return strokes;
}

}  // namespace riposte::xboard
