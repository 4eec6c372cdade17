// Internal: what a generator feeds. One generator then counts for perft, lists for search, and
// checks a single action.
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
    /// Each target is reached from `step` squares before it.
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

/// Lists the actions. It writes `batch` at a time, wanted or not, since a loop for each would end
/// where the CPU cannot foresee.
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
