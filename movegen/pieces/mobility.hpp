// Internal: estimates how often each move of a piece is unblocked, if 30% of squares are occupied.
#pragma once

#include "movegen/pieces/movement.hpp"

namespace riposte {

/// Calls `visit(to, percent)` for each leap, slide and path.
template <class Visit>
void for_each_move_probability(const MoveSet& move_set, Square from, Visit visit) {
    constexpr std::array<int, 7> all_empty = {100, 70, 49, 34, 24, 17, 12};
    constexpr std::array<int, 7> one_occupied = {100, 30, 42, 44, 41, 36, 30};
    for (const Square to : squares_of(move_set.reach.leaps)) visit(to, 100);
    for (const Square to : squares_of(move_set.reach.slides & ~move_set.reach.leaps)) {
        visit(to, all_empty[distance(from, to) - 1]);
    }
    for (const MovePath& path : move_set.paths) {
        visit(path.to, all_empty[count(path.clear)] * one_occupied[count(path.screens)] / 100);
    }
}

}  // namespace riposte
