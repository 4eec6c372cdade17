// Internal: move and unmove generation for the tablebase generator, without a `Position`.
#pragma once

#include "eval/tablebase/material.hpp"
#include "movegen/board/cpu.hpp"

namespace riposte::tablebase {

/// A piece is identified by its slot in `Squares`.
class Moves {
public:
    static constexpr int nobody = 0;

    /// The material must outlive this.
    explicit Moves(const Material& material) : piece_count_(material.piece_count()) {
        for (int slot = 2; slot < piece_count_; ++slot) {
            const MaterialPiece& piece = material.pieces()[slot - 2];
            colors_[slot] = piece.color;
            rules_[slot] = piece.rules.get();
            const Movement& movement = piece.rules->movement;
            has_path_conditions_[slot] = movement.has_path_conditions();
            for (const Square from : squares_of(all_squares)) {
                for (const Square to :
                     squares_of(movement.moves(piece.color, from).on_empty_board())) {
                    sources_[slot][to] |= bit(from);
                }
            }
            pieces_[piece.color].push_back(slot);
            (piece.rules->is_pawn ? pawns_ : non_pawns_)[piece.color].push_back(slot);
        }
        for (const Color color : colors) non_pawns_[color].push_back(color);
    }

    int piece_count() const { return piece_count_; }
    const PieceRules& rules_at(int slot) const { return *rules_[slot]; }
    /// The slots of all pieces but the king.
    const std::vector<int>& pieces(Color color) const { return pieces_[color]; }
    const std::vector<int>& pawns(Color color) const { return pawns_[color]; }
    /// The slots of the pieces whose quiet moves are reversible. The king is last.
    const std::vector<int>& non_pawns(Color color) const { return non_pawns_[color]; }

    Bitboard occupied(const Squares& squares) const {
        Bitboard set = 0;
        for (int slot = 0; slot < piece_count_; ++slot) set |= bit(squares[slot]);
        return set;
    }

    /// The targets of a non-pawn's pseudo-legal quiet moves.
    Bitboard reversible_moves(int slot, const Squares& squares, Bitboard occupied) const {
        if (has_path_conditions(slot)) return moves_from(slot, squares[slot], occupied) & ~occupied;
        return reach_of(slot, colors_[slot], squares, occupied) & ~occupied;
    }
    /// The squares that a non-pawn could have come from by a quiet move.
    Bitboard unmoves(int slot, const Squares& squares, Bitboard occupied) const {
        if (!has_path_conditions(slot))
            return reach_of(slot, ~colors_[slot], squares, occupied) & ~occupied;
        // A lame leap or a first move is not retraced by the same move backwards.
        Bitboard found = 0;
        for (const Square from : squares_of(sources_[slot][squares[slot]] & ~occupied)) {
            if (has(moves_from(slot, from, occupied), squares[slot])) found |= bit(from);
        }
        return found;
    }

    bool attacks(int slot, const Squares& squares, Bitboard occupied, Square target) const {
        const Square from = squares[slot];
        if (slot < 2) return has(king_attacks(from) & ~king_attacks(squares[1 - slot]), target);
        if (rules_[slot]->is_pawn) return has(pawn_attacks(colors_[slot], bit(from)), target);
        const Reach& reach = rules_[slot]->movement.reach[colors_[slot]][from];
        return has(reach.leaps, target) ||
               (has(reach.slides, target) && (between(from, target) & occupied) == 0) ||
               (has_path_conditions(slot) &&
                has(rules_[slot]->movement.captures(colors_[slot], from).open_paths(occupied),
                    target));
    }

    /// `taken` is the slot of a piece that has just been captured.
    bool is_in_check(Color color, const Squares& squares, Bitboard occupied,
                     int taken = nobody) const {
        return std::ranges::any_of(pieces_[~color], [&](int slot) {
            return slot != taken && attacks(slot, squares, occupied, squares[color]);
        });
    }

private:
    Bitboard reach_of(int slot, Color as, const Squares& squares, Bitboard occupied) const {
        if (slot < 2) return king_attacks(squares[slot]) & ~king_attacks(squares[1 - slot]);
        const Square from = squares[slot];
        return rules_[slot]->movement.reach[as][from].open<PortableCpu>(from, occupied);
    }

    bool has_path_conditions(int slot) const { return has_path_conditions_[slot]; }
    Bitboard moves_from(int slot, Square from, Bitboard occupied) const {
        return rules_[slot]->movement.moves(colors_[slot], from).open<PortableCpu>(from, occupied);
    }

    int piece_count_;
    std::array<Color, max_pieces> colors_ = {white, black};
    std::array<const PieceRules*, max_pieces> rules_{};
    std::array<bool, max_pieces> has_path_conditions_{};
    /// For each square, the squares from which the piece could move there on an empty board.
    std::array<BySquare<Bitboard>, max_pieces> sources_{};
    std::array<std::vector<int>, 2> pieces_;
    std::array<std::vector<int>, 2> pawns_;
    std::array<std::vector<int>, 2> non_pawns_;
};

}  // namespace riposte::tablebase
