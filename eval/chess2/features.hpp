// Internal: the attack info of a Chess 2 position, for the network's hand-crafted features.
#pragma once

#include "eval/nnue/features/attack_info.hpp"
#include "movegen/chess2/attackers.hpp"
#include "movegen/chess2/duel.hpp"

namespace riposte::chess2 {

/// Indexed by Role, then by three bits: whether the piece now moves as a knight, a bishop, a rook.
extern const std::array<std::array<PieceInfo, 8>, role_count> piece_info_by_role;

/// The elephants that no enemy piece is near enough to capture.
template <class Cpu>
Bitboard distant_elephants(const Position& position, Color us) {
    const Bitboard elephants = position.pieces(us, Role::elephant);
    if (elephants == 0) return 0;
    const Attackers enemy(position, ~us);
    Bitboard distant = 0;
    for (const Square square : squares_of(elephants)) {
        const Bitboard attackers =
            enemy.checkers<Cpu>(square, position.occupied(), position.occupied()) |
            position.pieces(~us, Role::reaper);
        distant |= Bitboard{(attackers & within_two_squares(square)) == 0} << square;
    }
    return distant;
}

template <class Cpu>
AttackInfo collect_attacks(const Position& position, Color us) {
    AttackInfo info(Cpu{}, position, us);
    const Attackers forces(position, us);
    const Bitboard reapers = position.pieces(us, Role::reaper);
    const Bitboard non_capturing = ghosts_and_nemesis(position, us);
    const auto& roles = row_of(position.army(us)).roles;
    for (const Square from : squares_of(info.non_pawn_pieces)) {
        const int borrowed = int{has(forces.leapers, from)} + 2 * int{has(forces.bishops, from)} +
                             4 * int{has(forces.rooks, from)};
        const PieceInfo& type =
            piece_info_by_role[static_cast<int>(roles[position.kind_on(from)])][borrowed];
        const Bitboard attacks = (*type.reach_from)[from].open<Cpu>(from, position.occupied());
        const Bitboard reaper_targets =
            has(reapers, from) ? ~relative_rank_mask(us, 7) & ~bit(from) : 0;
        info.add(from, {&type, attacks, (has(non_capturing, from) ? 0 : attacks) | reaper_targets});
    }
    info.finish();
    info.immune = non_capturing | distant_elephants<Cpu>(position, us);
    // These allow no recapture: a tiger and a whirlwind stay put, and an elephant runs on.
    info.safe_captures = with_neighbours(position.pieces(us, Role::warrior_king));
    for (const Square from : squares_of(forces.tigers | forces.elephants)) {
        info.safe_captures |= info.piece_on(from).captures;
    }
    // With enough stones to outbid the attacker, every piece is defended by a duel.
    if (duel_terms(position, ~us, queen, pawn).can_outbid()) info.defended = all_squares;
    return info;
}

/// 6 if every king that has yet to cross can do so in one step, and one less for each further step.
inline int nearness_to_midline(const Position& position, Color us, Bitboard checked) {
    const Bitboard kings = position.pieces(us, king) & home_half(us);
    const Bitboard open =
        ~checked & ~position.pieces(us, pawn) & ~position.pieces(~us, Role::ghost);
    Bitboard reached = home_half(~us) & open;
    int nearness = 0;
    for (int step = 0; step < 6; ++step) {
        reached = with_neighbours(reached) & (open | kings);
        nearness += int{(kings & ~reached) == 0};
    }
    return nearness;
}

template <class Cpu>
AttackInfos attack_infos_of(const Position& position) {
    const auto attack_info_of = [&position](Color us) {
        return Cpu::run([&position, us] { return collect_attacks<Cpu>(position, us); });
    };
    AttackInfos attack_infos = {attack_info_of(white), attack_info_of(black)};
    for (const Color us : colors) {
        attack_infos[us].midline_proximity =
            nearness_to_midline(position, us, attack_infos[~us].attacks);
    }
    return attack_infos;
}

}  // namespace riposte::chess2
