// Internal: static exchange evaluation (SEE) for Chess 2. A tiger captures without moving, and a
// duel can destroy the capturing piece.
#pragma once

#include "eval/chess2/values.hpp"
#include "movegen/chess2/duel.hpp"
#include "movegen/chess2/move.hpp"

namespace riposte::chess2 {

/// The moving piece's role after the move, which a promotion changes.
inline Role role_after(const Position& position, Action move) {
    if (move.type() != ActionType::promotion) return position.role_on(move.from());
    return role_of(position.army(position.mover()), move.kind());
}

/// The value of the enemy pieces captured, minus that of own pieces captured, plus any promotion.
inline Score material_gain(const Position& position, Action move) {
    Score gain = move.type() == ActionType::promotion ? value_of(role_after(position, move)) -
                                                            value_of(position.role_on(move.from()))
                                                      : 0;
    for (const Square square : squares_of(victims_of(position, move))) {
        const Score value = value_of(position.role_on(square));
        gain += has(position.pieces(position.mover()), square) ? -value : value;
    }
    return gain;
}

/// What an attacker worth `value` loses if the defender can outbid it for certain, or else 0.
inline Score loss_if_outbid(const Position& position, Color side, Kind attacker, Kind victim,
                            Score value) {
    const DuelTerms terms = duel_terms(position, side, attacker, victim);
    if (!terms.can_outbid()) return 0;
    const int held = position.stones(~side);
    const int left = held - terms.fee - (terms.attacker_limit + 1);
    return std::max(0, value - (stone_count_values[held] - stone_count_values[left]));
}

/// The captures that follow a move on the square where it lands. Pins are ignored.
template <class Cpu>
class Exchange {
public:
    Exchange(const Position& position, Action move)
        : position_(position),
          forces_{Attackers(position, white), Attackers(position, black)},
          square_(landing_square(position, move)),
          occupied_(position.occupied() & ~victims_of(position, move) & ~bit(move.from())),
          victim_(role_after(position, move)),
          side_(~position.mover()) {}

    /// What the opponent wins on the square if either side may stop capturing.
    Score opponent_gain() {
        std::array<Capture, 16> captures;
        std::size_t length = 0;
        while (length < captures.size() && play_capture(captures[length])) ++length;
        Score gain = 0;
        while (length-- > 0) {
            gain = std::max(0, captures[length].gain - std::max(gain, captures[length].duel_loss));
        }
        return gain;
    }

    /// Whether `opponent_gain` is at most `surplus`, which must not be negative. It stops as soon
    /// as that is known.
    bool is_covered_by(Score surplus) {
        Color last = ~side_;
        // `surplus` is the margin of the side that captured last, if it is not recaptured.
        for (Capture capture; surplus < value_of(victim_) && play_capture(capture);) {
            surplus = capture.gain - surplus - 1;
            if (capture.duel_loss > surplus) break;
            last = ~last;
        }
        return last == position_.mover();
    }

private:
    struct Capture {
        Score gain;
        Score duel_loss;
    };

    /// Plays the next side's best capture. Returns false if it has none.
    bool play_capture(Capture& capture) {
        const Square from = is_over_ ? no_square : best_capturer(side_);
        if (from == no_square) return false;
        const Role role = position_.role_on(from);
        capture = {value_of(victim_), loss_if_outbid(position_, side_, position_.kind_on(from),
                                                     row_of(victim_).kind, value_of(role))};
        is_over_ = avoids_recapture(from);
        victim_ = role;
        occupied_ ^= bit(from);
        side_ = ~side_;
        return true;
    }

    Bitboard checkers(Color side) const {
        return forces_[side].template checkers<Cpu>(square_, occupied_, occupied_) & occupied_;
    }

    Bitboard capturers(Color side) const {
        if (victim_ == Role::ghost || row_of(victim_).kind == king) return 0;
        Bitboard found = checkers(side) & ~position_.pieces(side, Role::nemesis);
        if (relative_rank(side, square_) != 7) {
            found |= position_.pieces(side, Role::reaper) & occupied_;
        }
        if (victim_ == Role::nemesis) return found & position_.pieces(king);
        return victim_ == Role::elephant ? found & within_two_squares(square_) : found;
    }

    /// A tiger stays put, an elephant runs on, and a warrior king uses a whirlwind if no friendly
    /// piece is next to it.
    bool avoids_recapture(Square from) const {
        const Role role = position_.role_on(from);
        const Bitboard friends = position_.pieces(color_of(position_.piece_on(from))) & occupied_;
        return role == Role::tiger || (role == Role::elephant && distance(from, square_) < 3) ||
               (role == Role::warrior_king && (king_attacks(from) & friends) == 0);
    }

    Square best_capturer(Color side) const {
        Square best = no_square;
        Score least_risk = infinite_score;
        for (const Square from : squares_of(capturers(side))) {
            const Score risk = avoids_recapture(from) ? 0 : value_of(position_.role_on(from));
            const bool is_illegal =
                position_.kind_on(from) == king && !avoids_recapture(from) && checkers(~side) != 0;
            if (risk < least_risk && !is_illegal) {
                least_risk = risk;
                best = from;
            }
        }
        return best;
    }

    const Position& position_;
    std::array<Attackers, 2> forces_;
    Square square_;
    Bitboard occupied_;
    Role victim_;
    /// The side that captures next.
    Color side_;
    bool is_over_ = false;
};

/// A tiger does not move when it captures, so it cannot be recaptured.
template <class Cpu>
Score recapture_gain(const Position& position, Action move) {
    if (landing_square(position, move) == move.from()) return 0;
    return Exchange<Cpu>(position, move).opponent_gain();
}

template <class Cpu>
bool see_ge(const Position& position, Action move, Score threshold) {
    const Score surplus = material_gain(position, move) - threshold;
    const Score value = value_of(role_after(position, move));
    if (surplus < 0 || surplus >= value) return surplus >= 0;
    const Square victim = first_enemy_victim(position, move);
    if (victim != no_square &&
        surplus < loss_if_outbid(position, position.mover(), position.kind_on(move.from()),
                                 position.kind_on(victim), value)) {
        return false;
    }
    return landing_square(position, move) == move.from() ||
           Exchange<Cpu>(position, move).is_covered_by(surplus);
}

}  // namespace riposte::chess2
