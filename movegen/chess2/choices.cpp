#include "movegen/chess2/choices.hpp"

#include <utility>

#include "movegen/chess2/duel.hpp"
#include "movegen/chess2/move.hpp"

namespace riposte::chess2 {

Position with_armies(Position position, Army white_army, Army black_army) {
    State& state = position.state;
    state.armies = {white_army, black_army};
    state.phase = Phase::move;
    state.mover = std::exchange(state.first_mover, white);
    for (const Color color : colors) {
        const Army army = position.army(color);
        if (!row_of(army).castles) state.castling_rooks &= ~home_half(color);
        if (role_of(army, queen) != Role::none) continue;
        for (const Square square : squares_of(position.pieces(color, queen))) {
            position.remove(square);
            position.put(square, make_piece(color, king));
        }
    }
    state.en_passant = no_square;
    if (!army_has(position.army(~state.mover), Role::pawn)) state.passed_square = no_square;
    if (state.passed_square != no_square) update_en_passant(position, ~state.mover);
    return position;
}

Position reveal(const Position& position, Action first, Action second) {
    if (position.is_in_duel()) return after_bids(position, first.value(), second.value());
    return with_armies(position, static_cast<Army>(first.value()),
                       static_cast<Army>(second.value()));
}

Action* choices(const Position& position, Action* out) {
    if (position.is_in_duel()) return duel_choices(position, out);
    for (const Army army : armies_in(position.state.rules.armies)) {
        *out++ = Action(ActionType::army, static_cast<int>(army));
    }
    return out;
}

std::vector<Action> sealed_candidates(const Position& position) {
    if (position.is_in_duel()) return possible_bids(position);
    std::array<Action, all_armies.size()> armies;
    return {armies.data(), choices(position, armies.data())};
}

Position after_choice(const Position& position, Action choice) {
    if (position.is_in_duel()) return after_duel_choice(position, choice);
    Position next = position;
    next.state.mover = black;
    return next;
}

}  // namespace riposte::chess2
