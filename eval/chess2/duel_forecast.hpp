// Internal: what the threat of a duel costs an attacker, without searching its outcomes.
//
// A stone has no one price: the last two are dear, since a side with fewer can be outbid at every
// capture. So the evaluation prices every count of stones at the root, and the bids are solved as a
// matrix game at those prices.
#pragma once

#include <unordered_map>

#include "eval/chess2/exchange.hpp"

namespace riposte::chess2 {

/// A score for White, by White's stones and Black's.
using StoneValues = std::array<std::array<Score, max_stones + 1>, max_stones + 1>;

/// All that the cost of a duel depends on.
struct DuelStakes {
    Color attacker;
    int attacker_stones;
    int defender_stones;
    int fee;
    /// The stone for a pawn, which comes after the duel.
    int prize;
    /// What the attacker loses with the duel.
    Score stake;
};

/// To win a duel spares the defender a move, and a duel of its own, even if it could recapture.
RIPOSTE_TUNABLE(spared_recapture, 50, 40, 0, 500);

template <class Cpu>
DuelStakes duel_stakes(const Position& position, Action capture, Square victim, int fee) {
    const Color us = position.mover();
    // A piece that would be retaken anyway is little loss; one that shields its king is the game.
    Score stake = max_evaluation;
    if (is_safe_after<Cpu>(position, capture.from(), no_square, bit(victim))) {
        stake = value_of(role_after(position, capture)) - recapture_gain<Cpu>(position, capture) +
                (position.kind_at(capture.from()) == pawn ? stone_value : 0) + spared_recapture;
    }
    return {
        us,   position.stones(us), position.stones(~us), fee, int{position.kind_at(victim) == pawn},
        stake};
}

class DuelForecast {
public:
    DuelForecast() = default;
    explicit DuelForecast(const StoneValues& values) : stone_values_(values) {}

    /// How much worse a capture is for the attacker than if the defender had to decline. It leaves
    /// out a bid that the attacker cannot match, which search plays out.
    Score duel_cost(DuelStakes stakes);

private:
    Score solve(const DuelStakes& stakes) const;

    StoneValues stone_values_{};
    std::unordered_map<int, Score> costs_;
};

}  // namespace riposte::chess2
