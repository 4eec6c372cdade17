// Internal: stones and duels. Every rule of them is here or in duel.cpp.
#pragma once

#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

inline constexpr int starting_stones = 3;
inline constexpr int max_bid = 2;

inline void add_stones(Position& position, Color color, int change) {
    position.state.stones[color] = std::clamp(position.stones(color) + change, 0, max_stones);
}

/// Pays the mover a stone for each enemy pawn among `victims`, while they are still on the board.
inline void collect_stones(Position& position, Bitboard victims) {
    const Bitboard pawns = victims & position.pieces(~position.mover(), pawn);
    if (pawns != 0) add_stones(position, position.mover(), count(pawns));
}

/// What a challenge costs: a stone if the attacker outranks its victim.
constexpr int duel_fee(Kind attacker, Kind victim) {
    constexpr std::array<int, 6> ranks = {0, 1, 1, 2, 3, 4};
    return ranks[attacker] > ranks[victim] ? 1 : 0;
}

/// Whether the defender may challenge when the mover's `attacker` takes its `victim`.
inline bool is_duel_on_offer(const Position& position, Kind attacker, Kind victim) {
    const int least_bid = position.stones(position.mover()) == 0 ? 1 : 0;
    const int needed = std::max(1, duel_fee(attacker, victim) + least_bid);
    return attacker != king && position.stones(~position.mover()) >= needed;
}

/// The fee of the duel under way.
int duel_fee(const Position& position);

/// The position after a capture: its first duel if one is on offer, or else the next turn.
Position after_capture(Position position, Action move);

/// Writes the choices in a duel and returns their end.
Action* duel_choices(const Position& position, Action* out);

/// After the defender's choice, or the attacker's after a bluff. Where the attacker has yet to
/// answer, the result shows that there is a bid, but not which.
Position after_duel_choice(Position position, Action choice);

/// From the position where the attacker answers, once both bids are known.
Position after_bids(Position position, int defender_bid, int attacker_bid);

}  // namespace riposte::chess2
