// Internal: chess with fairy pieces and gates, as a type for search and perft.
#pragma once

#include "movegen/chess/move_generator.hpp"
#include "movegen/chess/non_interacting_moves.hpp"

namespace riposte::chess {

template <class CpuType>
struct Rules {
    using Cpu = CpuType;
    using Position = chess::Position;
    using MoveGenerator = chess::MoveGenerator<Cpu>;
    using NonInteractingMoves = chess::NonInteractingMoves<Cpu>;

    static Position after(const Position& position, Action action) {
        return position.after(action);
    }
    static Position after_without_duel(const Position& position, Action action) {
        return after(position, action);
    }

    static Result immediate_result(const Position& position) {
        const bool may_be_bare = (position.pieces(pawn) | position.pieces(rook)) == 0;
        return may_be_bare && !position.has_mating_material() ? Result::draw : Result::open;
    }

    static bool is_noisy(const Position& position, Action action) {
        return action.type() == ActionType::promotion || action.type() == ActionType::en_passant ||
               (action.type() == ActionType::move &&
                has(position.pieces(~position.actor()), action.to()));
    }

    /// For each colour, six rows for the orthodox kinds and two that the fairy pieces share.
    static constexpr int history_size = 2 * 8 * 64;
    static int history_index(const Position& position, Action action) {
        static constexpr auto starts = [] {
            std::array<int, no_piece + 1> by_piece{};
            for (int piece = 0; piece < no_piece; ++piece) {
                by_piece[piece] = (piece % 2 * 8 + std::min(piece / 2, int{first_fairy})) * 64;
            }
            return by_piece;
        }();
        const Piece piece = position.piece_on(action.from());
        const int is_second = int{kind_of(piece) == position.reserves().kinds[1]};
        return starts[piece] + is_second * 64 + action.to();
    }

    /// With only pawns, zugzwang is too common.
    static bool is_null_move_safe(const Position& position) {
        return position.phase() == Phase::move &&
               non_pawn_pieces_of(position, position.actor()) != 0;
    }
    static Position after_null_move(const Position& position) {
        Position next = position;
        next.pass();
        return next;
    }
};

static_assert(GameRules<Rules<PortableCpu>>);

}  // namespace riposte::chess
