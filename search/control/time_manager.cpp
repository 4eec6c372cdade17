#include "search/control/time_manager.hpp"

#include "search/margins.hpp"

namespace riposte {
namespace {

/// Longer than any game, and short enough that no sum below overflows.
TimeBudget::Duration bounded(Milliseconds time) {
    return std::clamp<Milliseconds>(time, Milliseconds(0), std::chrono::hours(24 * 365));
}

}  // namespace

TimeBudget::TimeBudget(const Limits& limits, Color actor, Milliseconds overhead) {
    if (const auto& clock = limits.clocks[actor]) {
        // Most games are decided early, so with no time control to reach it looks less far ahead.
        const int moves = limits.moves_to_go > 0 ? std::min(limits.moves_to_go, 24) : 15;
        const Duration remaining = bounded(clock->remaining);
        // With an increment the clock would settle near zero, where any delay loses the game.
        const Duration reserve = std::min<Duration>(remaining * 3 / 4, Milliseconds(200));
        const Duration usable = std::max<Duration>(remaining - reserve - overhead, {});
        // Each later move also brings an increment and costs the overhead.
        const Duration income = bounded(clock->increment) - overhead;
        const Duration pool = std::max(usable + income * (moves - 1), usable / 4);
        share_ = std::min(pool / moves * 2 / 3, usable / 2);
        maximum_ = std::min(*share_ * 5, usable * 3 / 4);
    }
    if (limits.move_time) {
        const Duration fixed = bounded(*limits.move_time);
        maximum_ = std::min(maximum_, std::max<Duration>(fixed - overhead, fixed / 2));
    }
}

TimeBudget::Duration TimeBudget::target(const Confidence& confidence) const {
    if (!share_) return maximum_;
    if (confidence.is_only_action) return Duration(0);
    const int for_stability = 135 - 7 * std::min(confidence.stable_iterations, 8);
    const int for_effort = 200 - 13 * confidence.best_effort / 10;
    const int for_trend = 100 + std::clamp(confidence.score_drop, -15, 50);
    constexpr int usual = 125;
    const int for_all = for_stability * for_effort * for_trend / 10000;
    const int percent = usual + weighed(for_all - usual, margin::confidence_weight);
    return std::min(*share_ * percent / 100, maximum_);
}

}  // namespace riposte
