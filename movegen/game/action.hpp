// Internal: one decision by one player, in any game: a move, a pick, a bid.
#pragma once

#include <array>
#include <cstdint>

#include "movegen/board/bitboard.hpp"

namespace riposte {

/// What the player to act must decide.
enum class Phase : std::uint8_t {
    move,
    pick,       // Musketeer: a piece for both sides
    place,      // Musketeer: the square that it waits behind
    army,       // Chess 2
    king_turn,  // Chess 2: the extra turn of Two Kings
    challenge,  // Chess 2: the defender declines or bids
    answer,     // Chess 2: the attacker bids
    bluff,      // Chess 2: the attacker gains or drains a stone
};

constexpr bool is_setup(Phase phase) {
    return phase == Phase::pick || phase == Phase::place || phase == Phase::army;
}

constexpr bool is_duel(Phase phase) {
    return phase == Phase::challenge || phase == Phase::answer || phase == Phase::bluff;
}

enum class ActionType : std::uint8_t {
    move,              // value: the kind that Seirawan gates, or 0
    promotion,         // value: the new kind
    en_passant,        //
    castle,            // from the king to the rook; value as for `move`
    castle_rook_gate,  // Seirawan: as `castle`, gating on the rook's square
    pick,              // value: the kind
    place,             // value: the kind, which waits behind `to`
    army,              // value: the army
    whirlwind,         // `from` and `to` are the king's square
    pass,              //
    decline,           //
    bid,               // value: the stones
    gain,              //
    drain,             //
    sealed,            // an army or a bid that we have not been shown
};

class Action {
public:
    static constexpr int bit_count = 21;

    /// Uninitialised, so that a move list costs nothing to create. `Action{}` is the null action.
    Action() = default;
    constexpr Action(Square from, Square to, ActionType type = ActionType::move, int value = 0)
        : bits_(from | to << 6 | static_cast<int>(type) << 12 | value << 16) {}
    constexpr explicit Action(ActionType type, int value = 0) : Action(a1, a1, type, value) {}

    static constexpr Action from_bits(std::uint32_t bits) {
        Action action{};
        action.bits_ = bits;
        return action;
    }

    constexpr Square from() const { return static_cast<Square>(bits_ & 63); }
    constexpr Square to() const { return static_cast<Square>(bits_ >> 6 & 63); }
    constexpr ActionType type() const { return static_cast<ActionType>(bits_ >> 12 & 15); }
    constexpr int value() const { return static_cast<int>(bits_ >> 16); }
    constexpr Kind kind() const { return static_cast<Kind>(value()); }
    constexpr std::uint32_t bits() const { return bits_; }
    constexpr bool is_castling() const {
        return type() == ActionType::castle || type() == ActionType::castle_rook_gate;
    }
    constexpr bool is_duel_choice() const {
        return type() >= ActionType::decline && type() <= ActionType::drain;
    }

    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr bool operator==(const Action&) const = default;

private:
    std::uint32_t bits_;
};

constexpr Bitboard squares_touched(Action action) { return bit(action.from()) | bit(action.to()); }

/// Enough for the legal actions of any position that a FEN reader accepts.
inline constexpr int max_actions = 2048;
/// A generator may write this many actions past the end of its list.
inline constexpr int max_spill = 4;
using ActionBuffer = std::array<Action, max_actions + max_spill>;

}  // namespace riposte
