// Internal: chess with fairy pieces and gates, as a type for search and perft.
#pragma once

#include "movegen/chess/remote_moves.hpp"
#include "movegen/chess/turn.hpp"

namespace riposte::chess {

template <class CpuType>
struct Rules {
    using Cpu = CpuType;
    using Position = chess::Position;
    using Turn = chess::Turn<Cpu>;
    using RemoteMoves = chess::RemoteMoves<Cpu>;

    static Position after(const Position& position, Action action) {
        Position next = position;
        next.play(action);
        return next;
    }
    static Position after_undisputed(const Position& position, Action action) {
        return after(position, action);
    }

    static Result evident_result(const Position& position) {
        const bool may_be_bare = (position.pieces(pawn) | position.pieces(rook)) == 0;
        return may_be_bare && !position.has_mating_material() ? Result::draw : Result::open;
    }

    static bool is_noisy(const Position& position, Action action) {
        return action.type() == ActionType::promotion || action.type() == ActionType::en_passant ||
               (action.type() == ActionType::move &&
                has(position.pieces(~position.actor()), action.to()));
    }

    /// For each colour the orthodox kinds, and two rows that the fairies share.
    static constexpr int history_size = 2 * 8 * 64;
    static int history_index(const Position& position, Action action) {
        const Kind kind = position.kind_on(action.from());
        const int row = std::min(kind, first_fairy) + int{kind == position.reserves().kinds[1]};
        return (position.actor() * 8 + row) * 64 + action.to();
    }

    /// With only pawns, zugzwang is too common.
    static bool may_pass(const Position& position) {
        return position.phase() == Phase::move &&
               (position.pieces(position.actor()) & ~position.pieces(pawn) &
                ~position.pieces(king)) != 0;
    }
    static Position after_pass(const Position& position) {
        Position next = position;
        next.pass();
        return next;
    }
};

static_assert(GameRules<Rules<PortableCpu>>);

}  // namespace riposte::chess
