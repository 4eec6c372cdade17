// Internal: counts the nodes of all threads, and decides when the search must stop.
#pragma once

#include "search/control/time_manager.hpp"
#include "search/task.hpp"

namespace riposte {

class SearchControl {
public:
    SearchControl(const SearchTask& task, Color actor, const Signals& signals);

    /// Adds a thread's new nodes. Returns how many more it may search before it reports again, or 0
    /// if it must stop.
    int report_nodes(int searched);
    void report_tablebase_hits(int hits) { tablebase_hits_ += hits; }
    bool should_stop() const;
    /// Node limits play no part in this.
    bool may_wait_for_tablebase() const;
    bool allows_next_iteration(const Stability& stability) const;
    /// Setting it stops the helper threads.
    void set_finished(bool is_finished) { is_finished_ = is_finished; }

    std::uint64_t nodes() const { return nodes_; }
    std::uint64_t tablebase_hits() const { return tablebase_hits_; }
    Milliseconds elapsed() const;

private:
    bool has_used(TimeManager::Duration time) const;

    const Signals& signals_;
    TimeManager time_manager_;
    TimeManager::Duration max_tablebase_wait_;
    std::uint64_t node_limit_;
    std::uint64_t soft_node_limit_;
    Instant start_ = std::chrono::steady_clock::now();
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<std::uint64_t> tablebase_hits_ = 0;
    std::atomic<bool> is_finished_ = false;
};

}  // namespace riposte
