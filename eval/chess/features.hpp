// Internal: the chess family's attack maps, for the hand-crafted features.
#pragma once

#include "eval/chess/piece_values.hpp"
#include "eval/nnue/features/attack_info.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// Indexed by Piece. The entries point into the variant.
using PieceInfos = std::array<PieceInfo, no_piece>;

PieceInfos describe_pieces(const Variant& variant);

/// An AttackTable. Keeps references to its arguments.
class PieceAttackTable {
public:
    PieceAttackTable(const Position& position, const PieceInfos& piece_infos)
        : position_(position), piece_infos_(piece_infos) {}

    template <class Cpu>
    void add_side(AttackInfo& ours, const SidePieces& theirs) {
        AttackCollector collector(Cpu{}, ours, theirs);
        const Bitboard occupied = ours.pieces | theirs.pieces;
        const auto add = [&](Kind kind, Reach reach_to, auto attacks_from) {
            collector.add_all(ours.pieces & position_.pieces(kind), orthodox_values[kind], reach_to,
                              [&](Square from) { return attacks_[from] = attacks_from(from); });
        };
        const Square enemy_king = theirs.rear_king;
        add(knight, {knight_attacks(enemy_king), 0},
            [](Square from) { return knight_attacks(from); });
        add(bishop, {0, diagonals(enemy_king)},
            [=](Square from) { return Cpu::bishop_attacks(from, occupied); });
        add(rook, {0, orthogonals(enemy_king)},
            [=](Square from) { return Cpu::rook_attacks(from, occupied); });
        add(queen, {0, diagonals(enemy_king) | orthogonals(enemy_king)},
            [=](Square from) { return queen_attacks<Cpu>(from, occupied); });
        for (const Square from : squares_of(ours.pieces & position_.pieces(first_fairy))) {
            const PieceInfo& type = type_on(from);
            Bitboard attacks = (*type.reach_from)[from].open<Cpu>(from, occupied);
            // Moves with path conditions count as attacks, but are not searched for checking
            // squares.
            if (position_.has_path_conditions()) [[unlikely]]
                attacks |=
                    position_.movement_on(from).captures(ours.color, from).open_paths(occupied);
            attacks_[from] = attacks;
            collector.add(from, {&type, attacks, attacks});
        }
        collector.finish();
    }

    PieceAttacks operator[](Square from) const {
        return {&type_on(from), attacks_[from], attacks_[from]};
    }

private:
    const PieceInfo& type_on(Square square) const {
        return piece_infos_[position_.piece_on(square)];
    }

    const Position& position_;
    const PieceInfos& piece_infos_;
    BySquare<Bitboard> attacks_;
};

using AttackMaps = riposte::AttackMaps<PieceAttackTable>;

}  // namespace riposte::chess
