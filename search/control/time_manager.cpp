#include "search/control/time_manager.hpp"

#include <algorithm>

namespace riposte {
namespace {

/// A year is longer than any game, and short enough that no sum below overflows.
TimeManager::Duration clamp_time(Milliseconds time) {
    return std::clamp<Milliseconds>(time, Milliseconds(0), std::chrono::hours(24 * 365));
}

}  // namespace

TimeManager::TimeManager(const Limits& limits, Color actor, Milliseconds overhead) {
    if (const auto& clock = limits.clocks[actor]) {
        // Most games are decided early, so sudden death plans for only 20 more moves.
        const int moves = limits.moves_to_go > 0 ? std::min(limits.moves_to_go, 24) : 20;
        const Duration remaining = clamp_time(clock->remaining);
        // With a reserve, lag cannot lose on time once the clock is down to the increment.
        const Duration reserve = std::min<Duration>(remaining * 3 / 4, Milliseconds(200));
        const Duration usable = std::max<Duration>(remaining - reserve - overhead, {});
        // Each later move also brings an increment and costs the overhead.
        const Duration net_increment = clamp_time(clock->increment) - overhead;
        const Duration total = std::max(usable + net_increment * (moves - 1), usable / 4);
        // Less than an even share, since `optimum` scales it up and the last iteration overruns it.
        base_time_ = std::min(total / moves * 2 / 3, usable / 2);
        maximum_ = std::min(*base_time_ * 7, usable * 3 / 4);
    }
    if (limits.move_time) {
        const Duration fixed = clamp_time(*limits.move_time);
        maximum_ = std::min(maximum_, std::max<Duration>(fixed - overhead, fixed / 2));
    }
}

TimeManager::Duration TimeManager::optimum(const Stability& stability) const {
    if (!base_time_) return maximum_;
    if (stability.is_only_move) return Duration(0);
    // Each factor is a percentage.
    const int stability_factor = 150 - 10 * std::min(stability.stable_iterations, 8);
    const int effort_factor = 225 - 17 * stability.best_move_node_percent / 10;
    const int falling_eval_factor = 100 + std::clamp(stability.score_drop * 8 / 5, -24, 80);
    const int percent = stability_factor * effort_factor * falling_eval_factor / 10000;
    return std::min(*base_time_ * percent / 100, maximum_);
}

}  // namespace riposte
