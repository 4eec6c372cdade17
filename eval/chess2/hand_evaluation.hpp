// Internal: the hand-crafted evaluation of Chess 2: pieces, stones and the race to the midline.
#pragma once

#include "eval/board_features.hpp"
#include "eval/chess2/weights.hpp"
#include "movegen/chess2/attackers.hpp"

namespace riposte::chess2 {

template <class Cpu>
class HandEvaluation {
public:
    explicit HandEvaluation(const Position& position) : position_(position) {}

    /// For the mover.
    Score score() {
        const Color us = position_.mover();
        add(us, weights.tempo);
        for (const Color color : colors) {
            add(color, weights.army[static_cast<int>(position_.army(color))]);
            add(color, weights.stones[position_.stones(color)]);
            add_pawns(color);
            add_pieces(color);
        }
        for (const Color color : colors) {
            add_weaknesses(color);
            add_kings(color);
        }
        // Each side's phase is the enemy's material, which decides how safely its king can advance.
        return sums_[us].blend(phase_[~us], max_phase) - sums_[~us].blend(phase_[us], max_phase);
    }

private:
    /// In the units of `phase_weight`.
    static constexpr int max_phase = 12;

    static constexpr int phase_weight(Kind kind) {
        return kind == queen ? 4 : kind == rook ? 2 : 1;
    }

    void add(Color color, const Tapered& weight, int times = 1) { sums_[color] += weight * times; }

    const RoleWeights& weights_at(Square square) const {
        return weights.roles[static_cast<int>(position_.role_on(square))];
    }

    void add_placement(Color us, Square square) {
        const RoleWeights& role = weights_at(square);
        add(us, role.material);
        add(us, role.centrality, centrality(square) - 3);
        add(us, role.advance, relative_rank(us, square) - 1);
    }

    void add_pawns(Color us) {
        const Bitboard ours = position_.pieces(us, pawn);
        for (const Square square : squares_of(ours)) add_placement(us, square);
        for (const Square square :
             squares_of(passed_pawns(us, ours, position_.pieces(~us, pawn)))) {
            add(us, weights.passed_pawn[relative_rank(us, square)]);
        }
        add(us, weights.defended_pawn, count(ours & pawn_attacks(us, ours)));
        add(us, weights.doubled_pawn, count(ours & front_span(us, ours)));
        attacked_[us] = pawn_attacks(us, ours) | with_neighbours(position_.pieces(us, king));
    }

    Bitboard non_pawn_pieces(Color us) const { return non_pawn_pieces_of(position_, us); }

    void add_pieces(Color us) {
        const Attackers forces(position_, us);
        // A king cannot flee along the line that it is checked on.
        const Bitboard occupied = position_.occupied() ^ position_.pieces(~us, king);
        const Bitboard mobility_area =
            ~position_.pieces(us) & ~pawn_attacks(~us, position_.pieces(~us, pawn));
        for (const Square from : squares_of(non_pawn_pieces(us))) {
            const Bitboard reach =
                forces.reach_of<Cpu>(from, occupied, elephant_blockers(position_, ~us));
            add_placement(us, from);
            add(us, weights_at(from).mobility, count(reach & mobility_area) - 4);
            attacked_[us] |= reach;
            phase_[us] += phase_weight(position_.kind_on(from));
        }
        add(us, weights.empowered_link, count(forces.empowering));
        // Ghosts do not count, since they never check. A second king counts as a piece.
        phase_[us] += 3 * (count(forces.kings) - 1) - count(position_.pieces(us, Role::ghost));
    }

    void add_weaknesses(Color us) {
        const Bitboard capturable =
            position_.pieces(us) & ~position_.pieces(king) & ~ghosts_and_nemesis(position_, us);
        const Bitboard undefended = capturable & ~attacked_[us];
        add(us, weights.attacked_by_pawn,
            count(capturable & non_pawn_pieces(us) &
                  pawn_attacks(~us, position_.pieces(~us, pawn))));
        add(us, weights.hanging_piece, count(undefended & attacked_[~us]));
        if (position_.pieces(~us, Role::reaper) != 0) {
            add(us, weights.undefended_against_reaper,
                count(undefended & ~relative_rank_mask(us, 0)));
        }
    }

    /// How many steps a king needs to cross if nothing else moves.
    int steps_to_cross(Color us, Square from) const {
        const Bitboard open =
            ~attacked_[~us] & ~position_.pieces(us, pawn) & ~position_.pieces(~us, Role::ghost);
        int steps = 0;
        for (Bitboard reached = bit(from); (reached & home_half(~us)) == 0 && steps < longest_run;
             ++steps) {
            reached = with_neighbours(reached) & open;
        }
        return steps;
    }

    void add_kings(Color us) {
        const Bitboard kings = position_.pieces(us, king);
        const auto& by_rank = has_several(kings) ? weights.warrior_king_rank : weights.king_rank;
        int steps = 0;
        for (const Square square : squares_of(kings)) {
            add(us, weights_at(square).centrality, std::min(file_of(square), 7 - file_of(square)));
            add(us, by_rank[std::min(relative_rank(us, square), 4)]);
            const int own_steps = steps_to_cross(us, square);
            steps += own_steps < longest_run ? own_steps : 2 * longest_run;
        }
        // Two kings take two steps a turn.
        const int turns = has_several(kings) ? (steps + 1) / 2 : steps;
        add(us, weights.run[std::clamp(turns, 1, longest_run) - 1]);

        const Bitboard zone = with_neighbours(kings);
        add(us, weights.shield_pawn, count(forward(us, zone) & position_.pieces(us, pawn)));
        add(us, weights.king_zone_attack, count(zone & attacked_[~us]));
        add(us, weights.midline_control, count(attacked_[us] & relative_rank_mask(us, 3)));
    }

    const Position& position_;
    std::array<Tapered, 2> sums_{};
    /// The squares that each colour attacks.
    std::array<Bitboard, 2> attacked_{};
    std::array<int, 2> phase_{};
};

}  // namespace riposte::chess2
