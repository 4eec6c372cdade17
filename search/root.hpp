// Internal: where a search starts, and what it has found out about each action there.
#pragma once

#include <vector>

#include "search/assessment.hpp"

namespace riposte {

template <class Position>
struct Root {
    Position position;
    Assessor assessor;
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

/// The tree leaves out the duels that it takes as declined, but a line must have every action.
template <class Rules>
std::vector<Action> with_duels_declined(typename Rules::Position position,
                                        const std::vector<Action>& moves) {
    std::vector<Action> line;
    for (const Action move : moves) {
        while (Rules::is_choice(position)) {
            position = Rules::after(position, line.emplace_back(ActionType::decline));
        }
        position = Rules::after(position, line.emplace_back(move));
    }
    return line;
}

}  // namespace riposte
