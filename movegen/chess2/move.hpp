// Internal: what a move does to the board, and whose turn comes next.
#pragma once

#include "movegen/chess2/attackers.hpp"

namespace riposte::chess2 {

constexpr bool moves_a_piece(Action action) {
    return action.type() <= ActionType::castle || action.type() == ActionType::whirlwind;
}

inline Bitboard whirlwind_victims(const Position& position, Square centre) {
    return king_attacks(centre) & position.occupied() & ~position.pieces(Role::ghost);
}

/// The pieces of either colour that an action destroys if it loses no duel.
inline Bitboard victims_of(const Position& position, Action action) {
    const Square from = action.from();
    const Square to = action.to();
    switch (action.type()) {
        case ActionType::move:
        case ActionType::promotion: {
            const bool tramples = position.is_a(Role::elephant, from);
            return (bit(to) | (tramples ? between(from, to) : 0)) & position.occupied();
        }
        case ActionType::en_passant: return bit(make_square(file_of(to), rank_of(from)));
        case ActionType::whirlwind: return whirlwind_victims(position, from);
        default: return 0;
    }
}

/// `victims` must not be empty.
constexpr Square first_on_path(Action move, Bitboard victims) {
    return move.to() > move.from() ? lowest(victims) : highest(victims);
}

/// `no_square` if there is none.
inline Square first_enemy_victim(const Position& position, Action move) {
    const Bitboard victims = victims_of(position, move) & position.pieces(~position.mover());
    return victims == 0 ? no_square : first_on_path(move, victims);
}

/// The squares that advance a king to its fourth rank, or over the midline.
inline Bitboard king_run_targets(Color color, Square from) {
    const int rank = relative_rank(color, from);
    return rank == 2 || rank == 3 ? relative_rank_mask(color, rank + 1) : 0;
}

inline bool is_king_run(const Position& position, Action move) {
    return position.kind_on(move.from()) == king &&
           has(king_run_targets(position.mover(), move.from()), move.to());
}

/// The king and the rook end on the same squares as in chess, wherever they start.
constexpr Square castled_king(Action castle) {
    return make_square(castle.to() > castle.from() ? 6 : 2, rank_of(castle.from()));
}
constexpr Square castled_rook(Action castle) {
    return make_square(castle.to() > castle.from() ? 5 : 3, rank_of(castle.from()));
}

/// Where the moving piece ends up. A tiger that captures stays where it is.
inline Square landing_square(const Position& position, Action move) {
    if (move.type() == ActionType::castle) return castled_king(move);
    const bool is_tiger_capture =
        position.is_a(Role::tiger, move.from()) && has(position.occupied(), move.to());
    return is_tiger_capture ? move.from() : move.to();
}

/// Clears `passed_square` if its pawn has gone or the square is occupied, and derives `en_passant`.
void update_en_passant(Position& position, Color pawn_owner);

inline void end_turn(Position& position) {
    State& state = position.state;
    const Color us = state.mover;
    state.en_passant = no_square;
    if (state.passed_square != no_square) update_en_passant(position, us);
    if (position.has_invaded(us)) state.result = win_for(us);
    start_next_turn(state);
}

/// Moves the pieces and updates the counters. duel.hpp updates the stones.
inline void move_pieces(Position& position, Action move, Bitboard victims) {
    State& state = position.state;
    const Square from = move.from();
    const Square to = landing_square(position, move);
    const Piece piece = position.piece_on(from);
    const bool is_pawn = kind_of(piece) == pawn;
    const bool promotes = move.type() == ActionType::promotion;
    const bool cannot_recur = victims != 0 || promotes || position.is_a(Role::pawn, from);

    if (state.phase != Phase::king_turn) {
        ++state.halfmove_clock;
        const bool double_step = is_pawn && (from ^ to) == 16;
        state.passed_square = double_step ? static_cast<Square>((from + to) / 2) : no_square;
    }
    if (is_pawn || victims != 0) state.halfmove_clock = 0;
    state.repetition_window = cannot_recur ? 0 : state.repetition_window + 1;
    state.castling_rooks &=
        ~(victims | (kind_of(piece) == king ? home_half(state.mover) : bit(from)));

    for (const Square square : squares_of(victims)) position.remove(square);
    position.remove(from);
    // The rook goes first, since in Chess960 the king may end on its square.
    if (move.type() == ActionType::castle) {
        position.remove(move.to());
        position.put(castled_rook(move), make_piece(state.mover, rook));
    }
    position.put(to, promotes ? make_piece(state.mover, move.kind()) : piece);
}

}  // namespace riposte::chess2
