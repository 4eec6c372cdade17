// Internal: tests whether a move gives check, usually without making it.
#pragma once

#include "movegen/chess/path_safety.hpp"
#include "movegen/game/sinks.hpp"

namespace riposte::chess {

/// Discovered check candidates among pieces with path conditions: the actor's fairy pieces and
/// gates, and every square on a path to the enemy king.
[[gnu::noinline]] inline Bitboard path_discoverers(const Position& position) {
    Bitboard found =
        (position.pieces(first_fairy) | position.gates()) & position.pieces(position.actor());
    for_each_path_to_king(position, ~position.actor(), [&found](Square, const MovePath& path) {
        found |= path.clear | path.screens;
    });
    return found;
}

/// Precomputed once per position, as in Stockfish.
struct CheckInfo {
    /// Check squares: by Kind, the squares from which a leap or slide attacks the enemy king. Set
    /// only for the kinds that the actor has.
    std::array<Bitboard, no_kind + 1> squares;
    Bitboard discoverers;
};

/// Discovered check candidates: the actor's pieces that block a slider's line to the enemy king,
/// and those on a gate whose reserve could give check.
inline Bitboard discoverers(const Position& position) {
    const Color us = position.actor();
    const Square target = position.king_square(~us);
    Bitboard sliders = (diagonals(target) & position.diagonal_sliders()) |
                       (orthogonals(target) & position.orthogonal_sliders());
    for (const Square from : squares_of(position.pieces(us, first_fairy))) {
        sliders |= position.movement_on(from).reach[~us][target].slides & bit(from);
    }
    Bitboard found = 0;
    for (const Kind kind : position.reserves().kinds) {
        if (position.gates() == 0 || kind == no_kind) break;
        const Reach& back = position.variant().pieces[kind].movement.reach[~us][target];
        found |= position.gates() & (back.leaps | back.slides);
    }
    for (const Square from : squares_of(sliders & position.pieces(us))) {
        const Bitboard screens = between(target, from) & position.occupied();
        if (!has_several(screens)) found |= screens;
    }
    return (found & position.pieces(us)) |
           (position.has_path_conditions() ? path_discoverers(position) : 0);
}

template <class Cpu>
void find_check_info(const Position& position, CheckInfo& info) {
    const Color them = ~position.actor();
    const Square target = position.king_square(them);
    const Bitboard diagonal = Cpu::bishop_attacks(target, position.occupied());
    const Bitboard orthogonal = Cpu::rook_attacks(target, position.occupied());
    // A pick has a dummy origin, which may hold any kind.
    if (position.phase() != Phase::move) info.squares = {};
    info.squares[pawn] = pawn_attacks_from(them, target);
    info.squares[knight] = knight_attacks(target);
    info.squares[bishop] = diagonal;
    info.squares[rook] = orthogonal;
    info.squares[queen] = diagonal | orthogonal;
    info.squares[king] = 0;
    for (const Square from : squares_of(position.pieces(~them, first_fairy))) {
        const Reach& back = position.movement_on(from).reach[them][target];
        info.squares[position.kind_on(from)] = back.leaps | (back.slides & (diagonal | orthogonal));
    }
    info.discoverers = discoverers(position);
}

inline Bitboard checking_squares(const Position& position, const CheckInfo& info, Square from) {
    return info.squares[position.kind_on(from)];
}

/// The action must be legal.
template <class Cpu>
bool gives_check(const Position& position, const CheckInfo& info, Action action) {
    if (action.type() != ActionType::move || (info.discoverers & squares_touched(action)) != 0)
        [[unlikely]] {
        return Cpu::run([&position, action] {
            const Position next = position.after(action);
            const Color us = position.actor();
            return next.attackers<Cpu>(us, next.king_square(~us), next.occupied()) != 0;
        });
    }
    return has(checking_squares(position, info, action.from()), action.to());
}

/// Lists the actions that may give check. `keep_checks` then removes those that do not.
class LikelyCheckSink {
    auto each() {
        return EachSink([this](Action action) { add(action); });
    }

public:
    LikelyCheckSink(const Position& position, const CheckInfo& info, Action* buffer)
        : position_(position), info_(info), begin_(buffer), end_(buffer) {}

    void add(Action action) { *end_++ = action; }
    void add_moves(Square from, Bitboard targets) {
        const Bitboard if_discovering = -Bitboard{has(info_.discoverers, from)};
        const Bitboard likely = checking_squares(position_, info_, from) | info_.discoverers;
        each().add_moves(from, targets & (likely | if_discovering));
    }
    void add_steps(Bitboard targets, int step) {
        const Bitboard discovering = info_.discoverers | std::rotl(info_.discoverers, step);
        each().add_steps(targets & (info_.squares[pawn] | discovering), step);
    }
    void add_promotions(Bitboard targets, int step, KindSet kinds) {
        each().add_promotions(targets, step, kinds);
    }

    /// Returns the new end of the list.
    template <class Cpu>
    Action* keep_checks() const {
        return std::remove_if(begin_, end_, [this](Action action) {
            return !gives_check<Cpu>(position_, info_, action);
        });
    }

private:
    const Position& position_;
    const CheckInfo& info_;
    Action* begin_;
    Action* end_;
};

}  // namespace riposte::chess
