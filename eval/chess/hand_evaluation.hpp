// Internal: a simple hand-crafted, tapered evaluation that works for any Betza piece.
#pragma once

#include "eval/board_features.hpp"
#include "eval/chess/piece_values.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::chess {

template <class Cpu>
class HandEvaluation {
public:
    HandEvaluation(const PieceValues& values, const Position& position)
        : values_(values), position_(position) {}

    /// The score for the actor.
    Score score() {
        constexpr Score tempo = 12;
        constexpr int full_material = 7000;
        const Color us = position_.actor();
        const Tapered balance = side(us) - side(~us);
        return balance.blend(material_[white] + material_[black], full_material) + tempo;
    }

private:
    Tapered side(Color us) {
        return pawns(us) + pieces(us) + reserve_pieces(us) + king_shelter(us);
    }

    Tapered pawns(Color us) const {
        const Bitboard ours = position_.pieces(us, pawn);
        const Bitboard passed = passed_pawns(us, ours, position_.pieces(~us, pawn));
        const Bitboard files = ours | front_span(us, ours) | front_span(~us, ours);
        Tapered sum = Tapered{85, 115} * count(ours) +
                      Tapered{8, 6} * count(ours & pawn_attacks(us, ours)) -
                      Tapered{10, 20} * count(ours & front_span(us, ours)) -
                      Tapered{10, 10} * count(ours & ~(east(files) | west(files)));
        sum.middle += 14 * count(ours & (bit(d4) | bit(e4) | bit(d5) | bit(e5)));
        for (const Square square : squares_of(passed)) {
            const int steps = relative_rank(us, square) - 1;
            const Square stop = shifted(square, pawn_step(us));
            sum += Tapered{2, 5} * (steps * steps);
            sum.end += steps * (4 * distance(position_.king_square(~us), stop) -
                                2 * distance(position_.king_square(us), stop) - 6);
        }
        return sum;
    }

    Tapered pieces(Color us) {
        const Bitboard ours = position_.pieces(us);
        const Bitboard pawn_threats = pawn_attacks(~us, position_.pieces(~us, pawn));
        const Bitboard king_zone = king_attacks(position_.king_square(~us));
        Tapered sum = has_several(position_.pieces(us, bishop)) ? Tapered{25, 45} : Tapered{};
        int pressure = 0;
        for (const Square from : squares_of(non_pawn_pieces_of(position_, us))) {
            const Score value = values_[position_.kind_on(from)];
            const Movement& movement = position_.movement_on(from);
            const Bitboard attacks = movement.attacks<Cpu>(us, from, position_.occupied());
            const Bitboard reach = movement.has_path_conditions()
                                       ? movement.destinations<Cpu>(us, from, position_.occupied())
                                       : attacks;
            const int mobility = count(reach & ~ours & ~pawn_threats) - value / 80;
            material_[us] += value;
            sum += Tapered{value, value} +
                   (value < 600 ? Tapered{5, 4} : Tapered{2, 3}) * mobility +
                   Tapered{3, 3} * (centrality(from) - 3);
            if (has(pawn_threats, from)) sum += Tapered{-40, -30};
            if ((attacks & king_zone) != 0) pressure += 1 + count(attacks & king_zone);
        }
        return sum + Tapered{std::min(pressure * pressure * 3 / 2, 400), pressure};
    }

    /// A piece in reserve is worth a little less than on the board, so that the engine brings it
    /// in.
    Tapered reserve_pieces(Color us) {
        const Reserves& reserves = position_.reserves();
        int gates_left =
            position_.phase() == Phase::move ? count(position_.gates() & position_.pieces(us)) : 2;
        Tapered sum;
        for (const int slot : slots) {
            if (reserves.places[us][slot] == no_square || gates_left-- <= 0) continue;
            const Score value = values_[reserves.kinds[slot]];
            material_[us] += value;
            sum += Tapered{value - 40, value - 60};
        }
        return sum;
    }

    Tapered king_shelter(Color us) const {
        const Square square = position_.king_square(us);
        const Bitboard front = forward(us, bit(square) | east(bit(square)) | west(bit(square)));
        const int shield = count((front | forward(us, front)) & position_.pieces(us, pawn));
        return {14 * std::min(shield, 3) - 12 * centrality(square) - 10 * relative_rank(us, square),
                9 * centrality(square)};
    }

    const PieceValues& values_;
    const Position& position_;
    std::array<int, 2> material_{};
};

}  // namespace riposte::chess
