// Internal: what the threat of a duel costs an attacker, without solving it.
#pragma once

#include "eval/chess2/exchange.hpp"

namespace riposte::chess2 {

/// The defender's expected gain when both may bid up to `limit` and `stake` is lost with the duel.
/// For a dear piece the attacker must nearly always bid the limit, and so pays for a bluff. This is
/// the value of the matrix game for a limit of 1, and close to it for 2.
inline Score bidding_value(int limit, Score stake) {
    return limit * stone_value * (stake - stone_value) / (stake + stone_value);
}

/// How much worse a capture is for the attacker than if the defender had to decline. It leaves out
/// a bid that the attacker cannot match, which search plays out.
template <class Cpu>
Score duel_toll(const Position& position, Action capture, Square victim) {
    const Kind attacker = position.kind_at(capture.from());
    const DuelTerms terms = duel_terms(position, capture, victim);
    const int limit = std::min(terms.attacker_limit, terms.defender_limit);
    if (limit <= terms.fee) return 0;

    // A piece that would be recaptured anyway is no loss; one that shields its king is the game.
    Score stake = max_evaluation;
    if (is_safe_after<Cpu>(position, capture.from(), no_square, bit(victim))) {
        stake = value_of(role_after(position, capture)) - recapture_gain<Cpu>(position, capture) +
                (attacker == pawn ? stone_value : 0);
    }
    return std::max(0, bidding_value(limit, stake) - terms.fee * stone_value);
}

}  // namespace riposte::chess2
