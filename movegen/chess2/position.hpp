// Internal: a Chess 2 position. It holds only what both players know, and no sealed choice.
#pragma once

#include "movegen/board/zobrist.hpp"
#include "movegen/chess2/army.hpp"
#include "movegen/game/action.hpp"
#include "movegen/game/outcome.hpp"

namespace riposte::chess2 {

/// The half of the board that `color` starts in.
constexpr Bitboard home_half(Color color) {
    return color == white ? 0x00000000FFFFFFFF : 0xFFFFFFFF00000000;
}

/// A capture whose duel is not yet decided. The board does not change until its last duel is over.
struct PendingCapture {
    Action move{};
    /// The victim of the current duel. A rampage may have several in turn.
    Square victim = no_square;
};

/// What a position needs to know of its variant. The defaults are those of Chess 2.
struct HouseRules {
    ArmySet armies = every_army;
    /// Without duels nobody earns a stone, and a defender with none cannot challenge.
    bool has_duels : 1 = true;
    bool chess960 : 1 = false;

    bool operator==(const HouseRules&) const = default;
};

/// Everything but the pieces.
struct State {
    std::array<Army, 2> armies{};
    std::array<std::uint8_t, 2> stones{};
    /// The side to move, or in a duel the attacker.
    Color mover = white;
    Phase phase = Phase::move;
    /// The square that a pawn has just passed with a double step.
    Square passed_square = no_square;
    /// `passed_square` if it changes which moves are legal. Only then is it part of the key.
    Square en_passant = no_square;
    Bitboard castling_rooks = 0;
    PendingCapture capture;
    /// Set by an invasion, or by a lost duel that leaves a king attacked.
    Result result = Result::open;
    HouseRules rules;
    /// While the armies are picked: the side that will move first.
    Color first_mover = white;
    int halfmove_clock = 0;
    int repetition_window = 0;
    int move_number = 1;
};

inline void give_turn_to_opponent(State& state) {
    state.move_number += state.mover == black ? 1 : 0;
    state.mover = ~state.mover;
    state.phase = Phase::move;
}

/// The mover's king-turn follows if it has one, and otherwise the opponent's turn.
inline void start_next_turn(State& state) {
    if (state.phase != Phase::king_turn &&
        army_has(state.armies[state.mover], Role::warrior_king)) {
        state.phase = Phase::king_turn;
    } else {
        give_turn_to_opponent(state);
    }
}

class Position {
public:
    State state;

    /// The side whose turn it is. During a duel, that is the attacker.
    Color mover() const { return state.mover; }
    /// The side that decides next: the mover, or the defender when it may challenge.
    Color actor() const { return state.phase == Phase::challenge ? ~state.mover : state.mover; }
    Phase phase() const { return state.phase; }
    bool is_in_duel() const { return static_cast<bool>(state.capture.move); }
    /// Whether the actor moves a piece now, rather than picks an army or duels.
    bool is_on_the_board() const { return phase() == Phase::move || phase() == Phase::king_turn; }
    /// Whether the last action was an army or a bid that the actor may not see.
    bool answers_sealed_choice() const {
        return phase() == Phase::answer || (phase() == Phase::army && mover() == black);
    }
    int halfmove_clock() const { return state.halfmove_clock; }
    int repetition_window() const { return state.repetition_window; }
    int move_number() const { return state.move_number; }
    Army army(Color color) const { return state.armies[color]; }
    int stones(Color color) const { return state.stones[color]; }

    Key key() const {
        const Key key = piece_key_ ^ state_key(state);
        if (!is_in_duel()) return key;
        return key ^ derive_seed(state.capture.move.bits(), state.capture.victim);
    }

    /// For prefetching. Exact only for an ordinary move or capture that changes no rights and no
    /// stones.
    Key key_after(Action action) const {
        State next = state;
        next.en_passant = no_square;
        start_next_turn(next);
        const Piece mover = squares_[action.from()];
        return piece_key_ ^ state_key(next) ^ piece_key(mover, action.from()) ^
               piece_key(mover, action.to()) ^ piece_key(squares_[action.to()], action.to());
    }

    Key compute_key() const {
        Position fresh;
        fresh.state = state;
        for (const Square square : squares_of(occupied())) fresh.put(square, squares_[square]);
        return fresh.key();
    }

    const Mailbox& squares() const { return squares_; }
    Piece piece_on(Square square) const { return squares_[square]; }
    /// These two need an occupied square.
    Kind kind_on(Square square) const { return kind_of(squares_[square]); }
    Role role_on(Square square) const {
        return role_of(army(color_of(squares_[square])), kind_on(square));
    }
    /// Equivalent to `role_on(square) == role`, but faster for a constant role.
    bool is_a(Role role, Square square) const {
        return kind_on(square) == row_of(role).kind &&
               army_has(army(color_of(squares_[square])), role);
    }

    Bitboard occupied() const { return colors_[white] | colors_[black]; }
    Bitboard pieces(Color color) const { return colors_[color]; }
    Bitboard pieces(Kind kind) const { return kinds_[kind]; }
    Bitboard pieces(Color color, Kind kind) const { return colors_[color] & kinds_[kind]; }
    Bitboard pieces(Color color, Role role) const {
        return army_has(army(color), role) ? pieces(color, row_of(role).kind) : 0;
    }
    Bitboard pieces(Role role) const { return pieces(white, role) | pieces(black, role); }

    bool has_invaded(Color color) const { return (pieces(color, king) & home_half(color)) == 0; }

    void put(Square square, Piece piece) {
        toggle(square, piece);
        squares_[square] = piece;
    }
    void remove(Square square) {
        toggle(square, squares_[square]);
        squares_[square] = no_piece;
    }

private:
    static Key state_key(const State& state) {
        // The rooks lie on the first and last ranks, which leaves six bytes between them.
        const Key bits = state.castling_rooks | Key{state.en_passant} << 8 |
                         Key{state.stones[white]} << 16 | Key{state.stones[black]} << 20 |
                         static_cast<Key>(state.armies[white]) << 24 |
                         static_cast<Key>(state.armies[black]) << 28 |
                         static_cast<Key>(state.phase) << 32 | Key{state.mover} << 36;
        return Random(bits).next();
    }

    void toggle(Square square, Piece piece) {
        kinds_[kind_of(piece)] ^= bit(square);
        colors_[color_of(piece)] ^= bit(square);
        piece_key_ ^= piece_key(piece, square);
    }

    std::array<Bitboard, 6> kinds_{};
    std::array<Bitboard, 2> colors_{};
    Key piece_key_ = 0;
    Mailbox squares_ = empty_mailbox;
};

}  // namespace riposte::chess2
