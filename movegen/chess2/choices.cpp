#include "movegen/chess2/choices.hpp"

#include "movegen/chess2/duel.hpp"

namespace riposte::chess2 {

Position start_position(Army white_army, Army black_army) {
    constexpr std::array<Kind, 8> back_rank = {rook, knight, bishop, queen,
                                               king, bishop, knight, rook};
    Position position;
    position.state.armies = {white_army, black_army};
    position.state.stones = {starting_stones, starting_stones};
    for (const Color color : colors) {
        const Army army = position.army(color);
        for (int file = 0; file < 8; ++file) {
            const Kind kind = role_of(army, back_rank[file]) == Role::none ? king : back_rank[file];
            position.put(relative(color, make_square(file, 0)), make_piece(color, kind));
            position.put(relative(color, make_square(file, 1)), make_piece(color, pawn));
        }
        if (row_of(army).castles) position.state.castling_rooks |= position.pieces(color, rook);
    }
    return position;
}

Position position_before_armies() {
    Position position = start_position(Army::classic, Army::classic);
    position.state.phase = Phase::army;
    return position;
}

Position reveal(const Position& position, Action first, Action second) {
    if (position.is_in_duel()) return after_bids(position, first.value(), second.value());
    return start_position(static_cast<Army>(first.value()), static_cast<Army>(second.value()));
}

Action* choices(const Position& position, Action* out) {
    if (position.is_in_duel()) return duel_choices(position, out);
    for (const Army army : all_armies) *out++ = Action(ActionType::army, static_cast<int>(army));
    return out;
}

std::vector<Action> sealed_candidates(const Position& position) {
    if (position.is_in_duel()) return possible_bids(position);
    std::vector<Action> armies(all_armies.size());
    choices(position, armies.data());
    return armies;
}

Position after_choice(const Position& position, Action choice) {
    if (position.is_in_duel()) return after_duel_choice(position, choice);
    Position next = position;
    next.state.mover = black;
    return next;
}

}  // namespace riposte::chess2
