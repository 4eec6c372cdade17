// Internal: static exchange evaluation (SEE) for any Betza piece.
#pragma once

#include "eval/chess/piece_values.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// The value of the victim, of a musketeer that is lost behind it, and of a promotion.
inline Score material_gain(const PieceValues& values, const Position& position, Action action) {
    const Color them = ~position.actor();
    const Square to = action.to();
    if (action.type() == ActionType::en_passant) {
        return values[position.en_passant_victim() == no_square
                          ? pawn
                          : position.kind_on(position.en_passant_victim())];
    }
    Score gain = 0;
    if (action.type() == ActionType::promotion) gain = values[action.kind()] - values[pawn];
    if (!has(position.pieces(them), to)) return gain;
    if (has(position.gates(), to) && position.variant().gating == Gating::musketeer) {
        gain += values[position.reserves().kinds[position.reserves().slot_behind(them, to)]];
    }
    return gain + values[position.kind_on(to)];
}

/// The least valuable attacker. It is the king only if there is no other.
inline Square cheapest_attacker(const PieceValues& values, const Position& position,
                                Bitboard attackers) {
    // Counts the kinds without an attacker, which needs no branch.
    int kind = pawn;
    Bitboard cheaper = 0;
#pragma GCC unroll 5
    for (const Kind next : {pawn, knight, bishop, rook, queen}) {
        cheaper |= position.pieces(next);
        kind += int{(attackers & cheaper) == 0};
    }
    const Bitboard best = attackers & position.pieces(static_cast<Kind>(kind));
    Square cheapest = kind != king ? lowest(best) : no_square;
    for (const Square from : squares_of(attackers & position.pieces(first_fairy))) {
        if (cheapest == no_square ||
            values[position.kind_on(from)] < values[position.kind_on(cheapest)]) {
            cheapest = from;
        }
    }
    return cheapest == no_square ? lowest(attackers) : cheapest;
}

/// Whether the exchange wins at least `threshold`. Each side recaptures with its least valuable
/// piece for as long as that pays. Pins are ignored.
template <class Cpu>
bool see_ge(const PieceValues& values, const Position& position, Action action, Score threshold) {
    if (position.phase() != Phase::move || action.is_castling()) return threshold <= 0;
    // The margin of the side that captured last, if it is not recaptured.
    Score surplus = material_gain(values, position, action) - threshold;
    if (surplus < 0) return false;
    Kind exposed =
        action.type() == ActionType::promotion ? action.kind() : position.kind_on(action.from());
    Bitboard occupied = position.occupied() ^ bit(action.from());
    Color last = position.actor();
    if (surplus >= values[exposed]) return true;
    // Most losing exchanges end with a pawn's recapture.
    if (surplus + values[pawn] < values[exposed] &&
        (pawn_attacks_from(last, action.to()) & position.pieces(~last, pawn)) != 0)
        return false;
    const PotentialAttackers potential_attackers = position.potential_attackers(action.to());
    while (surplus < values[exposed]) {
        const Bitboard attackers =
            position.attackers<Cpu>(potential_attackers, action.to(), occupied);
        const Bitboard repliers = attackers & position.pieces(~last);
        if (repliers == 0) break;
        const Square from = cheapest_attacker(values, position, repliers);
        if (position.kind_on(from) == king && attackers != repliers) break;
        surplus = values[exposed] - surplus - 1;
        exposed = position.kind_on(from);
        occupied ^= bit(from);
        last = ~last;
    }
    return last == position.actor();
}

}  // namespace riposte::chess
