// Internal: what a generator feeds. One generator then counts for perft, lists for search, and
// checks a single action.
#pragma once

#include "movegen/action.hpp"
#include "movegen/board/bitboard.hpp"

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

}  // namespace riposte
