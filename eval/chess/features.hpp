// Internal: the chess family's attack maps, for the hand-crafted features.
#pragma once

#include "eval/chess/piece_values.hpp"
#include "eval/nnue/features/attack_info.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// Indexed by Piece. The entries point into the variant.
using PieceInfos = std::array<PieceInfo, no_piece>;

PieceInfos describe_pieces(const Variant& variant);

/// Moves with path conditions count as attacks, but are not searched for checking squares.
template <class Cpu, bool has_path_conditions>
AttackInfo collect_attacks(const Position& position, const PieceInfos& piece_infos, Color us) {
    AttackInfo info(Cpu{}, position, us);
    const Bitboard occupied = position.occupied();
    const auto add = [&](Kind kind, Reach reach_to, auto attacks_from) {
        info.add(position.pieces(us, kind), piece_infos[make_piece(us, kind)],
                 orthodox_values[kind], reach_to, attacks_from);
    };
    const Square enemy_king = info.enemy_king;
    add(knight, {knight_attacks(enemy_king), 0}, [](Square from) { return knight_attacks(from); });
    add(bishop, {0, diagonals(enemy_king)},
        [=](Square from) { return Cpu::bishop_attacks(from, occupied); });
    add(rook, {0, orthogonals(enemy_king)},
        [=](Square from) { return Cpu::rook_attacks(from, occupied); });
    add(queen, {0, diagonals(enemy_king) | orthogonals(enemy_king)},
        [=](Square from) { return queen_attacks<Cpu>(from, occupied); });
    for (const Square from : squares_of(position.pieces(us, first_fairy))) {
        const PieceInfo& type = piece_infos[position.piece_on(from)];
        Bitboard attacks = (*type.reach_from)[from].open<Cpu>(from, occupied);
        if constexpr (has_path_conditions) {
            attacks |= position.movement_on(from).captures(us, from).open_paths(occupied);
        }
        info.add(from, {&type, attacks, attacks});
    }
    info.finish();
    return info;
}

template <class Cpu, Color us>
AttackInfo attack_info_of(const Position& position, const PieceInfos& piece_infos) {
    if (position.has_path_conditions()) [[unlikely]] {
        return PortableCpu::run(
            [&] { return collect_attacks<PortableCpu, true>(position, piece_infos, us); });
    }
    return Cpu::run([&] { return collect_attacks<Cpu, false>(position, piece_infos, us); });
}

template <class Cpu>
AttackInfos attack_infos_of(const Position& position, const PieceInfos& piece_infos) {
    return {attack_info_of<Cpu, white>(position, piece_infos),
            attack_info_of<Cpu, black>(position, piece_infos)};
}

}  // namespace riposte::chess
