// Internal: the inputs of one search: limits, options, callbacks and stop signals.
#pragma once

#include <atomic>
#include <functional>

#include "eval/nnue/families.hpp"
#include "search/report.hpp"

namespace riposte {

namespace endings {
class TableSet;
}

using Instant = std::chrono::steady_clock::time_point;

inline constexpr int full_skill = 20;

struct Task {
    Limits limits;
    NetworkChoice networks = {};
    std::shared_ptr<const endings::TableSet> tables = nullptr;
    int multi_pv = 1;
    int skill_level = full_skill;
    Milliseconds move_overhead{0};
    std::function<void(const Line&)> on_line = {};
    std::function<void(const Odds&)> on_odds = {};
    std::function<void(const Focus&)> on_focus = {};
};

/// Any thread may set these.
struct Signals {
    std::atomic<bool> stop = false;
    /// While set, the clock does not run.
    std::atomic<bool> pondering = false;
    std::atomic<Instant> clock_start = std::chrono::steady_clock::now();
};

}  // namespace riposte
