// Internal: stones and duels. Every rule of them is here or in duel.cpp.
#pragma once

#include <optional>
#include <vector>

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

struct DuelTerms {
    /// What a challenge costs: a stone if the attacker outranks its victim.
    int fee;
    /// The highest bids, the defender's after the fee.
    int attacker_limit;
    int defender_limit;
    bool can_be_challenged;

    bool can_outbid() const { return can_be_challenged && defender_limit > attacker_limit; }
};

/// For an `attacker` of `side` that takes `victim`.
inline DuelTerms duel_terms(const Position& position, Color side, Kind attacker, Kind victim) {
    constexpr std::array<int, 6> ranks = {0, 1, 1, 2, 3, 4};
    const int fee = ranks[attacker] > ranks[victim] ? 1 : 0;
    const int least_bid = position.stones(side) == 0 ? 1 : 0;
    return {fee, std::min(position.stones(side), max_bid),
            std::min(position.stones(~side) - fee, max_bid),
            attacker != king && position.stones(~side) >= std::max(1, fee + least_bid)};
}

/// For the mover's capture of the piece on `victim`.
inline DuelTerms duel_terms(const Position& position, Action move, Square victim) {
    return duel_terms(position, position.mover(), position.kind_at(move.from()),
                      position.kind_at(victim));
}

/// Of the duel under way. The limits are right only until the defender has chosen.
inline DuelTerms duel_terms(const Position& position) {
    return duel_terms(position, position.state.capture.move, position.state.capture.victim);
}

/// The position after a capture: its first duel if one is on offer, or else the next turn.
Position after_capture(Position position, Action move);

/// Writes the choices in a duel and returns their end.
Action* duel_choices(const Position& position, Action* out);

/// After the defender's choice, or the attacker's after a bluff. Where the attacker has yet to
/// answer, the result shows that there is a bid, but not which.
Position after_duel_choice(Position position, Action choice);

/// From the position where the attacker answers, once both bids are known.
Position after_bids(Position position, int defender_bid, int attacker_bid);

/// The bids that the defender may have made, where the attacker answers.
std::vector<Action> possible_bids(const Position& position);

/// After a capture and the first bid that the attacker cannot match, if there is one.
std::optional<Position> after_outbidding(const Position& position, Action capture);

/// After a capture whose attacker matches the highest possible bid each time, against a bluff.
Position after_insuring(const Position& position, Action capture);

}  // namespace riposte::chess2
