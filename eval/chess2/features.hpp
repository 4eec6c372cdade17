// Internal: the attack info of a Chess 2 position, for the network's hand-crafted features.
#pragma once

#include "eval/nnue/features/attack_info.hpp"
#include "movegen/chess2/attackers.hpp"
#include "movegen/chess2/duel.hpp"

namespace riposte::chess2 {

/// The moves that an Empowered piece can borrow, as bits.
enum Borrowed { as_knight = 1, as_bishop = 2, as_rook = 4 };

/// Indexed by the `Borrowed` bits, and by Kind.
using ArmyPieceInfos = std::array<std::array<PieceInfo, king>, 8>;
extern const std::array<ArmyPieceInfos, all_armies.size()> piece_infos;

inline const PieceInfo& piece_info(Army army, Kind kind, int borrowed) {
    return piece_infos[static_cast<int>(army)][borrowed][kind];
}

/// An AttackTable. Keeps a reference to the position.
class PieceAttackTable {
public:
    explicit PieceAttackTable(const Position& position) : position_(position) {}

    template <class Cpu>
    void add_side(AttackInfo& ours, const SidePieces& theirs) {
        AttackCollector collector(Cpu{}, ours, theirs);
        const Army army = position_.army(ours.color);
        const Bitboard occupied = ours.pieces | theirs.pieces;
        const auto add = [&](Square from, int borrowed) {
            const PieceInfo& type = piece_info(army, position_.kind_on(from), borrowed);
            enter(from, type, (*type.reach_from)[from].open<Cpu>(from, occupied));
            collector.add(from, (*this)[from]);
        };
        // For a kind whose pieces all move alike, and capture where they attack.
        const auto add_all = [&](Kind kind, auto attacks_from) {
            const PieceInfo& type = piece_info(army, kind, 0);
            collector.add_all(ours.pieces & position_.pieces(kind), type.value,
                              (*type.reach_to)[theirs.rear_king], [&](Square from) {
                                  return enter(from, type,
                                               attacks_from(from, (*type.reach_from)[from]));
                              });
        };
        if (army == Army::empowered) {
            const Attackers forces(position_, ours.color);
            for (const Square from : squares_of(ours.non_pawn_pieces)) {
                add(from, as_knight * bit_at(forces.leapers, from) +
                              as_bishop * bit_at(forces.bishops, from) +
                              as_rook * bit_at(forces.rooks, from));
            }
        } else {
            add_all(knight, [](Square, const Reach& reach) { return reach.leaps; });
            add_all(bishop, [=](Square from, const Reach& reach) {
                return reach.slides & Cpu::bishop_attacks(from, occupied);
            });
            add_all(rook, [=](Square from, const Reach& reach) {
                return reach.slides & Cpu::rook_attacks(from, occupied);
            });
            for (const Square from : squares_of(ours.pieces & position_.pieces(queen)))
                add(from, 0);
        }
        collector.finish();
    }

    PieceAttacks operator[](Square from) const {
        const PieceInfo* const type = types_[from];
        if (position_.is_a(Role::reaper, from)) {
            const Color us = color_of(position_.piece_on(from));
            return {type, attacks_[from], ~relative_rank_mask(us, 7) & ~bit(from)};
        }
        return {type, attacks_[from], position_.is_a(Role::nemesis, from) ? 0 : attacks_[from]};
    }

private:
    Bitboard enter(Square from, const PieceInfo& type, Bitboard attacks) {
        types_[from] = &type;
        return attacks_[from] = attacks;
    }

    const Position& position_;
    BySquare<const PieceInfo*> types_;
    BySquare<Bitboard> attacks_;
};

using AttackMaps = riposte::AttackMaps<PieceAttackTable>;

/// The elephants that no enemy piece is near enough to capture.
inline Bitboard distant_elephants(const Position& position, const AttackMaps& maps, Color us) {
    const AttackInfo& enemy = maps.sides[~us];
    Bitboard distant =
        position.pieces(us, Role::elephant) & ~enemy.pawn_captures & ~enemy.king_ring;
    for (const Square square : squares_of(distant)) {
        for (const Square from : squares_of(enemy.non_pawn_pieces & within_two_squares(square))) {
            if (has(maps.table[from].attacks, square) || position.is_a(Role::reaper, from)) {
                distant &= ~bit(square);
            }
        }
    }
    return distant;
}

/// 6 if every king that has yet to cross can do so in one step, and one less for each further step.
inline int nearness_to_midline(const Position& position, Color us, Bitboard checked) {
    const Bitboard kings = position.pieces(us, king) & home_half(us);
    const Bitboard open =
        ~checked & ~position.pieces(us, pawn) & ~position.pieces(~us, Role::ghost);
    Bitboard reached = home_half(~us) & open;
    for (int nearness = 6; nearness > 0; --nearness) {
        reached = with_neighbours(reached) & (open | kings);
        if ((kings & ~reached) == 0) return nearness;
    }
    return 0;
}

template <class Cpu>
AttackMaps attack_maps_of(const Position& position) {
    AttackMaps maps(Cpu{}, position);
#pragma GCC unroll 2
    for (const Color us : colors) {
        AttackInfo& info = maps.sides[us];
        info.midline_proximity = nearness_to_midline(position, us, maps.sides[~us].attacks);
        info.immune = ghosts_and_nemesis(position, us) | distant_elephants(position, maps, us);
        // These allow no recapture: a tiger and a whirlwind stay put, and an elephant runs on.
        if (position.army(us) == Army::two_kings) info.safe_captures = info.king_ring;
        for (const Square from :
             squares_of(position.pieces(us, Role::tiger) | position.pieces(us, Role::elephant))) {
            info.safe_captures |= maps.table[from].attacks;
        }
        // With enough stones to outbid the attacker, every piece is defended by a duel.
        if (duel_terms(position, ~us, queen, pawn).can_outbid()) info.defended = all_squares;
    }
    return maps;
}

}  // namespace riposte::chess2
