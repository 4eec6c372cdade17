// Internal: the root position with its game history, and the result for each root move.
#pragma once

#include <algorithm>
#include <vector>

#include "search/score_converter.hpp"

namespace riposte {

template <class Position>
struct Root {
    Position position;
    ScoreConverter score_converter;
    /// The keys of the game's earlier positions, oldest first.
    std::vector<Key> earlier_keys = {};

    /// The sorted keys of the positions that have occurred twice, so that once more would draw.
    std::vector<Key> drawing_keys() const {
        const auto window =
            std::min<std::size_t>(position.repetition_window(), earlier_keys.size());
        std::vector<Key> keys(earlier_keys.end() - window, earlier_keys.end());
        keys.push_back(position.key());
        std::sort(keys.begin(), keys.end());
        std::vector<Key> repeated;
        for (std::size_t i = 1; i < keys.size(); ++i) {
            if (keys[i] == keys[i - 1]) repeated.push_back(keys[i]);
        }
        return repeated;
    }
};

struct RootMove {
    explicit RootMove(Action first) : pv{first} {}
    Action action() const { return pv.front(); }
    Score score_without_bonus() const { return shift_unless_mate(score, -bonus); }

    std::vector<Action> pv;
    /// Includes `bonus`. `-infinite_score` if the move is only known to be worse than another.
    Score score = -infinite_score;
    /// See `SearchTask::max_root_bonus`.
    Score bonus = 0;
    Bound bound = Bound::exact;
    int depth = 0;
    std::uint64_t nodes = 0;
};

/// The PV's second action, if it is the opponent's whole turn.
template <class Position>
Action ponder_move_of(const Position& position, const std::vector<Action>& line) {
    if (line.size() < 2) return {};
    const Position next = after(position, line[0]);
    const bool alternates =
        next.actor() != position.actor() && after(next, line[1]).actor() == position.actor();
    return alternates && line[1].type() != ActionType::bid ? line[1] : Action{};
}

}  // namespace riposte
