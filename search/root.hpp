// Internal: where a search starts, and what it has found out about each action there.
#pragma once

#include <vector>

#include "eval/score.hpp"
#include "search/report.hpp"

namespace riposte {

template <class Position>
struct Root {
    Position position;
    /// Of the game so far, oldest first and without this position.
    std::vector<Key> earlier_keys = {};
};

struct RootAction {
    explicit RootAction(Action first) : line{first} {}
    Action action() const { return line.front(); }

    std::vector<Action> line;
    /// `-infinite_score` if it is only known to be worse than another.
    Score score = -infinite_score;
    Bound bound = Bound::exact;
    int depth = 0;
    std::uint64_t nodes = 0;
};

}  // namespace riposte
