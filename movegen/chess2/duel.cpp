#include "movegen/chess2/duel.hpp"

#include "movegen/chess2/move.hpp"

namespace riposte::chess2 {
namespace {

/// The pieces on a rampage's path beyond the current duel's victim.
Bitboard victims_ahead(const Position& position) {
    const auto [move, victim] = position.state.capture;
    const Bitboard passed = between(move.from(), victim) | bit(victim);
    return victims_of(position, move) & ~passed;
}

/// Captures the enemy pieces among `victims` in path order, and stops at the first that can be
/// challenged.
Position resolve_captures(Position position, Action move, Bitboard victims) {
    victims &= position.pieces(~position.mover());
    while (victims != 0) {
        const Square victim = first_on_path(move, victims);
        if (duel_terms(position, move, victim).can_be_challenged) {
            position.state.capture = {move, victim};
            position.state.phase = Phase::challenge;
            position.state.halfmove_clock = position.state.repetition_window = 0;
            return position;
        }
        collect_stones(position, bit(victim));
        victims ^= bit(victim);
    }
    position.state.capture = {};
    move_pieces(position, move, victims_of(position, move));
    end_turn(position);
    return position;
}

Position after_attacker_wins(Position position) {
    collect_stones(position, bit(position.state.capture.victim));
    return resolve_captures(position, position.state.capture.move, victims_ahead(position));
}

Position after_attacker_loses(Position position) {
    const auto [move, victim] = position.state.capture;
    const Color attacker = position.mover();
    collect_stones(position, bit(victim));
    if (position.kind_on(move.from()) == pawn) add_stones(position, ~attacker, 1);

    const Bitboard fallen =
        bit(move.from()) | (victims_of(position, move) & ~victims_ahead(position));
    for (const Square square : squares_of(fallen)) position.remove(square);
    position.state.castling_rooks &= ~fallen;
    position.state.passed_square = no_square;
    position.state.capture = {};
    end_turn(position);

    // An attacker left in check loses, unless it is Two Kings and still has its king-turn.
    if (position.mover() != attacker && checked_kings<PortableCpu>(position, attacker) != 0) {
        position.state.result = win_for(~attacker);
    }
    return position;
}

/// The defender pays the fee and bids one more than the attacker can. The attacker knows that it
/// cannot win the duel, so it bids 0.
Position after_unmatched_bid(Position position) {
    const DuelTerms terms = duel_terms(position);
    add_stones(position, ~position.mover(), -terms.fee);
    return after_bids(position, terms.attacker_limit + 1, 0);
}

/// Both bid 0, so the capture stands. The attacker gains a stone, or the defender loses one.
Position after_called_bluff(Position position, Action choice) {
    if (choice.type() == ActionType::gain) {
        add_stones(position, position.mover(), 1);
    } else {
        add_stones(position, ~position.mover(), -1);
    }
    return after_attacker_wins(position);
}

Action* bids_up_to(int stones, Action* out) {
    for (int bid = 0; bid <= std::min(stones, max_bid); ++bid)
        *out++ = Action(ActionType::bid, bid);
    return out;
}

}  // namespace

Position after_capture(Position position, Action move) {
    return resolve_captures(position, move, victims_of(position, move));
}

Action* duel_choices(const Position& position, Action* out) {
    const Color attacker = position.mover();
    if (position.phase() == Phase::answer) return bids_up_to(position.stones(attacker), out);
    if (position.phase() == Phase::bluff) {
        *out++ = Action(ActionType::gain);
        *out++ = Action(ActionType::drain);
        return out;
    }
    *out++ = Action(ActionType::decline);
    if (position.stones(attacker) > 0) {
        return bids_up_to(duel_terms(position).defender_limit, out);
    }
    *out++ = Action(ActionType::bid, 1);
    return out;
}

Position after_duel_choice(Position position, Action choice) {
    if (position.phase() == Phase::bluff) return after_called_bluff(position, choice);
    if (choice.type() == ActionType::decline) return after_attacker_wins(position);
    const Color attacker = position.mover();
    add_stones(position, ~attacker, -duel_terms(position).fee);
    position.state.phase = Phase::answer;
    return position.stones(attacker) > 0 ? position : after_bids(position, 1, 0);
}

Position after_bids(Position position, int defender_bid, int attacker_bid) {
    add_stones(position, ~position.mover(), -defender_bid);
    add_stones(position, position.mover(), -attacker_bid);
    if (defender_bid > attacker_bid) return after_attacker_loses(position);
    if (attacker_bid > 0) return after_attacker_wins(position);
    position.state.phase = Phase::bluff;
    return position;
}

std::vector<Action> possible_bids(const Position& position) {
    std::array<Action, max_bid + 1> bids;
    return {bids.data(), bids_up_to(position.stones(~position.mover()), bids.data())};
}

std::optional<Position> after_outbidding(const Position& position, Action capture) {
    Position duel = after_capture(position, capture);
    while (duel.is_in_duel() && !duel_terms(duel).can_outbid()) duel = after_attacker_wins(duel);
    if (!duel.is_in_duel()) return std::nullopt;
    return after_unmatched_bid(duel);
}

Position after_maximum_bids(const Position& position, Action capture) {
    Position duel = after_capture(position, capture);
    while (duel.is_in_duel()) {
        const DuelTerms terms = duel_terms(duel);
        if (terms.can_outbid()) return after_unmatched_bid(duel);
        if (terms.defender_limit == 0) {
            duel = after_attacker_wins(duel);
        } else {
            duel = after_duel_choice(duel, Action(ActionType::bid, 0));
            duel = after_bids(duel, 0, terms.defender_limit);
        }
    }
    return duel;
}

}  // namespace riposte::chess2
