// Internal: time management: how long to search one move.
#pragma once

#include "eval/score.hpp"
#include "search/limits.hpp"

namespace riposte {

/// How settled the search is after an iteration. The less so, the more time it gets.
struct Stability {
    /// Iterations since the best move last changed.
    int stable_iterations = 0;
    /// The share of all nodes that was spent on the best move.
    int best_move_node_percent = 50;
    /// How far the score fell in the last iterations.
    Score score_drop = 0;
    bool is_only_move = false;
};

class TimeManager {
public:
    using Duration = std::chrono::microseconds;

    TimeManager(const Limits& limits, Color actor, Milliseconds overhead);

    /// The hard limit: the search stops here, even within an iteration.
    Duration maximum() const { return maximum_; }
    /// The soft limit: no new iteration starts after this.
    Duration optimum(const Stability& stability) const;

private:
    std::optional<Duration> base_time_;
    Duration maximum_ = Duration::max();
};

}  // namespace riposte
