// Internal: how much of the clock one decision may use.
#pragma once

#include "eval/score.hpp"
#include "search/limits.hpp"

namespace riposte {

/// How sure the search is of its choice after an iteration.
struct Stability {
    /// Iterations since the best action last changed.
    int stable_iterations = 0;
    /// The share of all nodes that went into the best action, in percent.
    int best_move_node_percent = 50;
    /// How far the score fell in the last iterations.
    Score score_drop = 0;
    bool is_only_move = false;
};

class TimeManager {
public:
    using Duration = std::chrono::microseconds;

    TimeManager(const Limits& limits, Color actor, Milliseconds overhead);

    /// The search is cut off here, wherever it is.
    Duration maximum() const { return maximum_; }
    /// No new iteration starts after this.
    Duration optimum(const Stability& stability) const;

private:
    std::optional<Duration> base_time_;
    Duration maximum_ = Duration::max();
};

}  // namespace riposte
