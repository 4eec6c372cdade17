// Internal: the exact solution of the race of two bare kings against two, by retrograde analysis.
//
// With a king-turn after every move, its wins are too deep for a short search, and the network
// often takes its draws for wins. Races with a single king on either side need no such help.
#pragma once

#include <cstdint>
#include <vector>

#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

class KingRace {
public:
    static bool covers(const Position& position);

    /// The first call solves the race, which takes about a tenth of a second and 4 MB.
    static const KingRace& solution();

    /// For a covered position at a normal turn: the number of turns, of both sides, until the game
    /// ends. It is positive if the mover wins, negative if the mover loses, and 0 for a draw.
    int turns_to_end(const Position& position) const;
    /// The same if the mover plays `action`, also at a king-turn.
    int turns_to_end(const Position& position, Action action) const;

    /// Of `actions`, keeps the fastest wins, or else the draws, or else all. Returns their result.
    int keep_best(const Position& position, std::vector<Action>& actions) const;

private:
    KingRace();

    /// Indexed by the two pairs of kings, with the board turned so that the mover is White.
    std::vector<std::int8_t> turns_;
};

}  // namespace riposte::chess2
