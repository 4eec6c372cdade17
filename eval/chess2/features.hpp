// Internal: the attack info of a Chess 2 position, for the network's hand-crafted features.
#pragma once

#include "eval/nnue/features/attack_info.hpp"
#include "movegen/chess2/duel.hpp"
#include "movegen/chess2/forces.hpp"

namespace riposte::chess2 {

/// Indexed by Role, then by three bits: whether the piece now moves as a knight, a bishop, a rook.
extern const std::array<std::array<Officer, 8>, role_count> officers_by_role;

/// The elephants that no enemy piece is near enough to capture.
template <class Cpu>
Bitboard distant_elephants(const Position& position, Color us) {
    const Bitboard elephants = position.pieces(us, Role::elephant);
    if (elephants == 0) return 0;
    const Forces enemy(position, ~us);
    Bitboard distant = 0;
    for (const Square square : squares_of(elephants)) {
        const Bitboard attackers =
            enemy.checkers<Cpu>(square, position.occupied(), position.occupied()) |
            position.pieces(~us, Role::reaper);
        distant |= Bitboard{(attackers & close_to(square)) == 0} << square;
    }
    return distant;
}

template <class Cpu>
Sight look(const Position& position, Color us) {
    Sight sight(Cpu{}, position, us);
    const Forces forces(position, us);
    const Bitboard reapers = position.pieces(us, Role::reaper);
    const Bitboard non_capturing = untouchables(position, us);
    const auto& roles = row_of(position.army(us)).roles;
    for (const Square from : squares_of(sight.officers)) {
        const int borrowed = int{has(forces.leapers, from)} + 2 * int{has(forces.bishops, from)} +
                             4 * int{has(forces.rooks, from)};
        const Officer& officer =
            officers_by_role[static_cast<int>(roles[position.kind_at(from)])][borrowed];
        const Bitboard checks = (*officer.ahead)[from].open<Cpu>(from, position.occupied());
        const Bitboard reaper_targets =
            has(reapers, from) ? ~relative_rank_mask(us, 7) & ~bit(from) : 0;
        sight.add(from,
                  {&officer, checks, (has(non_capturing, from) ? 0 : checks) | reaper_targets});
    }
    sight.sum_up();
    sight.immune = non_capturing | distant_elephants<Cpu>(position, us);
    // These allow no recapture: a tiger and a whirlwind stay put, and an elephant runs on.
    sight.snipes = with_neighbours(position.pieces(us, Role::warrior_king));
    for (const Square from : squares_of(forces.tigers | forces.elephants)) {
        sight.snipes |= sight.on(from).takes;
    }
    // With enough stones to outbid the attacker, every piece is defended by a duel.
    if (duel_terms(position, ~us, queen, pawn).can_outbid()) sight.guards = all_squares;
    return sight;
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
Sights sights_of(const Position& position) {
    const auto sight_of = [&position](Color us) {
        return Cpu::run([&position, us] { return look<Cpu>(position, us); });
    };
    Sights sights = {sight_of(white), sight_of(black)};
    for (const Color us : colors) {
        sights[us].crossing = nearness_to_midline(position, us, sights[~us].checks);
    }
    return sights;
}

}  // namespace riposte::chess2
