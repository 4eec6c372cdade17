#include "movegen/chess/queries.hpp"

#include "movegen/chess/rules.hpp"

namespace riposte::chess {

std::vector<Action> legal_actions(const Position& position) {
    return list_actions<Rules<PortableCpu>>(position);
}

bool is_legal(const Position& position, Action action) {
    return MoveGenerator<PortableCpu>(position).is_legal(action);
}

Position after(const Position& position, Action action) {
    return Rules<PortableCpu>::after(position, action);
}

Outcome outcome(const Position& position) {
    const MoveGenerator<PortableCpu> generator(position);
    if (generator.count() == 0) {
        return {generator.result_without_moves(),
                generator.is_threatened() ? Termination::checkmate : Termination::stalemate};
    }
    if (!position.has_mating_material()) return {Result::draw, Termination::insufficient_material};
    return {};
}

std::string setup_letters(const Position& position) {
    const Variant& variant = position.variant();
    const auto [first, second] = position.reserves().kinds;
    if (variant.gating != Gating::musketeer || second == no_kind) return "";
    return {variant.pieces[first].letter, variant.pieces[second].letter};
}

BoardView view(const Position& position) {
    BoardView result;
    result.squares = position.squares();
    result.move_number = position.move_number();
    if (position.checkers(position.actor()) != 0) {
        result.checked_kings = position.pieces(position.actor(), king);
    }
    const Reserves& reserves = position.reserves();
    for (const int slot : slots) {
        if (reserves.kinds[slot] == no_kind) continue;
        result.reserves.push_back(reserves.kinds[slot]);
        for (const Color color : colors) {
            const Square place = reserves.places[color][slot];
            if (place == no_square) continue;
            result.waiting.push_back(
                {make_piece(color, reserves.kinds[slot]), place == in_hand ? no_square : place});
        }
    }
    return result;
}

ActionView describe(const Position& position, Action action) {
    if (position.phase() != Phase::move) return {};
    const Color us = position.actor();
    const Position next = after(position, action);
    ActionView result{
        .mover = position.piece_on(action.from()), .from = action.from(), .to = action.to()};
    result.captured = position.pieces(~us) & ~next.pieces(~us);
    if (action.type() == ActionType::promotion) result.promotion = action.kind();

    Bitboard vacated = bit(action.from());
    if (action.is_castling()) {
        const CastlingSquares ends = castling_squares(action.from(), action.to());
        result.to = ends.king_to;
        result.rook_from = action.to();
        result.rook_to = ends.rook_to;
        vacated = (vacated | bit(action.to())) & ~(bit(ends.king_to) | bit(ends.rook_to));
    }
    const Bitboard entries = vacated & next.pieces(us);
    if (entries != 0) {
        result.entry = lowest(entries);
        result.entering = next.piece_on(result.entry);
    }
    result.lost_gates = position.reserves().gates() & ~next.gates() & ~entries;
    if (position.variant().gating == Gating::musketeer && kind_of(result.mover) == king &&
        has(position.gates(), action.from())) {
        const Bitboard checkers = position.checkers(us);
        result.may_forfeit_gate = checkers != 0 && !has(checkers, action.to());
    }
    return result;
}

}  // namespace riposte::chess
