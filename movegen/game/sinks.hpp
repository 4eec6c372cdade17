// Internal: the sinks that receive a generator's moves. With them, one generator can count moves
// for perft, list them for search, or test a single action.
#pragma once

#include "movegen/board/bitboard.hpp"
#include "movegen/game/action.hpp"

namespace riposte {

class CountSink {
public:
    void add(Action /*action*/) { ++total_; }
    void add_moves(Square /*from*/, Bitboard targets) { total_ += count(targets); }
    void add_steps(Bitboard targets, int /*step*/) { total_ += count(targets); }
    void add_promotions(Bitboard targets, int /*step*/, KindSet kinds) {
        total_ += count(targets) * count(kinds);
    }

    int total() const { return total_; }

private:
    int total_ = 0;
};

/// Hands each action to a function.
template <class Function>
class EachSink {
public:
    explicit EachSink(Function function) : function_(function) {}

    void add(Action action) { function_(action); }
    void add_moves(Square from, Bitboard targets) {
        for (const Square to : squares_of(targets)) add({from, to});
    }
    /// Pawn moves: each starts `step` squares before its target.
    void add_steps(Bitboard targets, int step) {
        for (const Square to : squares_of(targets)) add({shifted(to, -step), to});
    }
    void add_promotions(Bitboard targets, int step, KindSet kinds) {
        for (const Square to : squares_of(targets)) {
            for (const Kind kind : kinds_of(kinds)) {
                add({shifted(to, -step), to, ActionType::promotion, kind});
            }
        }
    }

private:
    Function function_;
};

/// Writes a move list. It writes `batch` entries at a time, even past the last move, because a loop
/// with one iteration per move has an unpredictable branch.
template <int batch>
class ListSink {
public:
    static_assert(batch <= max_spill);

    explicit ListSink(Action* buffer) : end_(buffer) {}

    void add(Action action) { *end_++ = action; }
    void add_moves(Square from, Bitboard targets) {
        write(targets, [from](Square to) { return Action(from, to); });
    }
    void add_steps(Bitboard targets, int step) {
        write(targets, [step](Square to) { return Action(shifted(to, -step), to); });
    }
    void add_promotions(Bitboard targets, int step, KindSet kinds) {
        EachSink([this](Action action) { add(action); }).add_promotions(targets, step, kinds);
    }

    Action* end() const { return end_; }

private:
    template <class ActionTo>
    void write(Bitboard targets, ActionTo action_to) {
        Action* next = end_;
        end_ += count(targets);
        do {
#pragma GCC unroll 8
            for (int i = 0; i < batch; ++i) {
                *next++ = action_to(lowest(targets | bit(h8)));
                targets &= targets - 1;
            }
        } while (targets != 0);
    }

    Action* end_;
};

}  // namespace riposte
