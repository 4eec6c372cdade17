// Internal: the inputs of one search: limits, options, callbacks and stop signals.
#pragma once

#include <atomic>
#include <functional>

#include "eval/nnue/network_choice.hpp"
#include "search/report.hpp"

namespace riposte {

namespace tablebase {
class TableSet;
}

using Instant = std::chrono::steady_clock::time_point;

struct SearchTask {
    Limits limits;
    NetworkChoice networks = {};
    std::shared_ptr<const tablebase::TableSet> tables = nullptr;
    int multi_pv = 1;
    /// Play like a person of this rating. Empty means full strength.
    std::optional<int> rating = {};
    /// At full strength, choose at random among the best moves of the opening.
    bool varies_opening = false;
    /// Each root move gets a random bonus of at most this, which varies the choice among good
    /// moves.
    Score max_root_bonus = 0;
    /// The expected points that a sealed choice may give away, to be closer to a random one.
    double tolerance = 0;
    /// How long after `go` the search may still wait for a tablebase that is being generated.
    std::optional<Milliseconds> max_tablebase_wait = {};
    Milliseconds move_overhead{0};
    std::function<void(const PvLine&)> on_line = {};
    std::function<void(const MixedStrategy&)> on_strategy = {};
    std::function<void(const CurrentMove&)> on_current_move = {};
};

/// Any thread may set these.
struct Signals {
    std::atomic<bool> stop = false;
    /// While set, the clock does not run.
    std::atomic<bool> pondering = false;
    std::atomic<Instant> clock_start = std::chrono::steady_clock::now();
};

}  // namespace riposte
