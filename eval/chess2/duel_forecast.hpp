// Internal: estimates what a possible duel costs the attacker, without searching its outcomes.
//
// The bids are solved as a matrix game. A side's last two stones are worth the most, since with
// fewer it can be outbid at every capture.
#pragma once

#include "eval/chess2/exchange.hpp"
#include "eval/tunable.hpp"

namespace riposte::chess2 {

/// All that the cost of a duel depends on.
struct DuelStakes {
    int attacker_stones;
    int defender_stones;
    /// The stone that the defender pays to challenge an attacker of a higher rank.
    int fee;
    /// The stone earned for capturing a pawn, which arrives after the duel.
    int prize;
    /// What the attacker loses if it loses the duel.
    Score stake;
};

/// Added to the stake of a pawn, since the defender earns a stone by destroying it.
RIPOSTE_TUNABLE(stone_value, 84, 30, 1, 300);
/// Added to every stake. Even if the defender could recapture, winning the duel saves it that move
/// and the risk of a duel on it.
RIPOSTE_TUNABLE(spared_recapture, 15, 40, 0, 500);
/// The percentage of a duel's cost that the search subtracts. 100 scored worse in matches.
RIPOSTE_TUNABLE(duel_cost_percent, 75, 15, 0, 200);

template <class Cpu>
DuelStakes duel_stakes(const Position& position, Action capture, Square victim, int fee) {
    const Color us = position.mover();
    // A piece that would be recaptured anyway is a small loss. Losing a pinned piece loses the
    // game.
    Score stake = max_evaluation;
    if (is_safe_after<Cpu>(position, capture.from(), no_square, bit(victim))) {
        stake = value_of(role_after(position, capture)) - recapture_gain<Cpu>(position, capture) +
                (position.kind_on(capture.from()) == pawn ? stone_value : 0) + spared_recapture;
    }
    return {position.stones(us), position.stones(~us), fee, int{position.kind_on(victim) == pawn},
            stake};
}

/// How much worse a capture is for the attacker than if the defender had to decline. Defender bids
/// that the attacker cannot match are left out, since the search tries those outcomes itself.
Score solve_duel(const DuelStakes& stakes);

/// The cost that the search counts. It is looked up by a rounded stake.
Score forecast_duel_cost(const DuelStakes& stakes);

}  // namespace riposte::chess2
