// Internal: estimates what a possible duel costs the attacker, without searching its outcomes.
//
// Stones have no fixed value. The last two are worth the most, since a side with fewer can be
// outbid at every capture. So the root is evaluated with every pair of stone counts, and the bids
// are solved as a matrix game with those values.
#pragma once

#include <vector>

#include "eval/chess2/exchange.hpp"

namespace riposte::chess2 {

/// White's score, indexed by White's and Black's number of stones.
using StoneValues = std::array<std::array<Score, max_stones + 1>, max_stones + 1>;

/// All that the cost of a duel depends on.
struct DuelStakes {
    Color attacker;
    int attacker_stones;
    int defender_stones;
    int fee;
    /// The stone earned for capturing a pawn, which arrives after the duel.
    int prize;
    /// What the attacker loses if it loses the duel.
    Score stake;
};

/// Winning the duel saves the defender a move and a second duel, even if it could recapture.
RIPOSTE_TUNABLE(spared_recapture, 50, 40, 0, 500);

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
    return {
        us,   position.stones(us), position.stones(~us), fee, int{position.kind_on(victim) == pawn},
        stake};
}

class DuelForecast {
public:
    DuelForecast() = default;
    explicit DuelForecast(const StoneValues& values) : stone_values_(values) {}

    /// How much worse a capture is for the attacker than if the defender had to decline. Bids that
    /// the attacker cannot match are left out, since the search plays those.
    Score duel_cost(DuelStakes stakes);

private:
    Score solve(const DuelStakes& stakes) const;

    StoneValues stone_values_{};
    /// Indexed by all the stakes. It is allocated at the first duel, and `no_score` marks a cost
    /// that is not yet known.
    std::vector<Score> costs_;
};

}  // namespace riposte::chess2
