// Internal: the rules of stones and duels.
//
// A duel goes through up to three phases:
// 1. `challenge`: the defender declines, or pays the fee and seals a bid.
// 2. `answer`: the attacker bids, and both bids are spent. If the defender bid more, the attacker
// is removed too. See `after_bids`.
// 3. `bluff`: if both bid 0, the attacker has called a bluff. It gains a stone, or drains one from
// the defender. See `after_called_bluff` in duel.cpp.
#pragma once

#include <optional>
#include <vector>

#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

inline constexpr int max_bid = 2;

inline void add_stones(Position& position, Color color, int change) {
    position.state.stones[color] = std::clamp(position.stones(color) + change, 0, max_stones);
}

/// Gives the mover a stone for each enemy pawn among `victims`, which must still be on the board.
inline void collect_stones(Position& position, Bitboard victims) {
    const Bitboard pawns = victims & position.pieces(~position.mover(), pawn);
    if (pawns != 0 && position.state.rules.has_duels)
        add_stones(position, position.mover(), count(pawns));
}

struct DuelTerms {
    /// What a challenge costs: a stone if the attacker outranks its victim.
    int fee;
    /// The highest bid that each side can afford. The defender's is after the fee.
    int attacker_limit;
    int defender_limit;
    bool can_be_challenged;

    bool can_outbid() const { return can_be_challenged && defender_limit > attacker_limit; }
};

/// The terms if an `attacker` of `side` captures a `victim`.
inline DuelTerms duel_terms(const Position& position, Color side, Kind attacker, Kind victim) {
    constexpr std::array<int, 6> ranks = {0, 1, 1, 2, 3, 4};
    const int fee = ranks[attacker] > ranks[victim] ? 1 : 0;
    const int least_bid = position.stones(side) == 0 ? 1 : 0;
    return {fee, std::min(position.stones(side), max_bid),
            std::min(position.stones(~side) - fee, max_bid),
            attacker != king && position.stones(~side) >= std::max(1, fee + least_bid)};
}

/// The terms if the mover captures the piece on `victim`.
inline DuelTerms duel_terms(const Position& position, Action move, Square victim) {
    return duel_terms(position, position.mover(), position.kind_on(move.from()),
                      position.kind_on(victim));
}

/// The terms of the current duel. The limits are valid only until the defender has chosen.
inline DuelTerms duel_terms(const Position& position) {
    return duel_terms(position, position.state.capture.move, position.state.capture.victim);
}

/// The position after a capture: its first duel if it can be challenged, or else the next turn.
Position after_capture(Position position, Action move);

/// Writes the legal actions in a duel, and returns the end of the list.
Action* duel_choices(const Position& position, Action* out);

/// Plays the defender's decline or bid, or the attacker's choice after a called bluff. If the
/// attacker must still answer, the position shows that there is a bid, but not its size.
Position after_duel_choice(Position position, Action choice);

/// Resolves the duel, from the position where the attacker answers.
Position after_bids(Position position, int defender_bid, int attacker_bid);

/// The bids that the defender may have sealed, in a position where the attacker answers.
std::vector<Action> possible_bids(const Position& position);

/// Plays a capture up to the first duel in which the defender can outbid the attacker, and does so.
/// Nothing if there is no such duel.
std::optional<Position> after_outbidding(const Position& position, Action capture);

/// The attacker's worst case if it makes sure of every duel: it bids the most that the defender
/// could, and the defender bids 0 and keeps its stones.
Position after_maximum_bids(const Position& position, Action capture);

}  // namespace riposte::chess2
