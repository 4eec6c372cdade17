#include "movegen/chess2/queries.hpp"

#include "movegen/chess2/rules.hpp"

namespace riposte::chess2 {

std::vector<Action> legal_actions(const Position& position) {
    return list_actions<Rules<PortableCpu>>(position);
}

Position after(const Position& position, Action action) {
    return Rules<PortableCpu>::after(position, action);
}

Outcome outcome(const Position& position) {
    const MoveGenerator<PortableCpu> generator(position);
    if (is_dead(position)) return {Result::draw, Termination::dead_position};
    if (generator.count() > 0) return {};
    const Result result = generator.result_without_moves();
    if (position.has_invaded(white) || position.has_invaded(black)) {
        return {result, Termination::midline_invasion};
    }
    if (position.state.result != Result::open) return {result, Termination::king_left_in_check};
    return {result, generator.in_check() ? Termination::checkmate : Termination::stalemate};
}

bool can_seal(const Position& position) {
    if (position.phase() == Phase::army) return position.actor() == white;
    return position.phase() == Phase::challenge && position.stones(position.mover()) > 0;
}

std::string setup_letters(const Position& position) {
    if (position.phase() == Phase::army) return "";
    return {army_letter(position.army(white)), army_letter(position.army(black))};
}

BoardView view(const Position& position) {
    BoardView result;
    result.squares = position.squares();
    result.move_number = position.move_number();
    for (const Color color : colors) {
        result.checked_kings |= checked_kings<PortableCpu>(position, color);
        result.stones[color] = position.stones(color);
    }
    if (position.phase() != Phase::army) result.armies = position.state.armies;
    if (position.is_in_duel()) {
        const auto [move, victim] = position.state.capture;
        result.duel = {.attacker = position.piece_on(move.from()),
                       .victim = position.piece_on(victim),
                       .from = move.from(),
                       .square = victim,
                       .fee = duel_terms(position).fee};
    }
    return result;
}

ActionView describe(const Position& position, Action action) {
    if (!moves_a_piece(action)) return {};
    ActionView result{.mover = position.piece_on(action.from()),
                      .from = action.from(),
                      .to = landing_square(position, action),
                      .captured = victims_of(position, action)};
    if (action.type() == ActionType::promotion) result.promotion = action.kind();
    if (action.type() == ActionType::castle) {
        result.rook_from = action.to();
        result.rook_to = castled_rook(action);
    }
    return result;
}

}  // namespace riposte::chess2
