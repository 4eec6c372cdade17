#include "search/control/search_control.hpp"

#include <limits>

#include "search/threads/job_queue.hpp"

namespace riposte {
namespace {

constexpr Milliseconds tablebase_time_reserve(100);

}  // namespace

SearchControl::SearchControl(const SearchTask& task, Color actor, const Signals& signals)
    : signals_(signals),
      time_manager_(task.limits, actor, task.move_overhead),
      max_tablebase_wait_(time_manager_.maximum() / 2 - tablebase_time_reserve),
      node_limit_(task.limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
      soft_node_limit_(task.limits.soft_node_limit.value_or(node_limit_)) {
    if (task.max_tablebase_wait) {
        max_tablebase_wait_ =
            std::min<TimeManager::Duration>(max_tablebase_wait_, *task.max_tablebase_wait);
    }
}

int SearchControl::report_nodes(int searched) {
    constexpr std::uint64_t nodes_between_checks = 512;
    const std::uint64_t total = nodes_ += searched;
    JobQueue::yield();
    if (should_stop()) return 0;
    return static_cast<int>(std::min(nodes_between_checks, node_limit_ - total));
}

bool SearchControl::should_stop() const {
    return is_finished_ || signals_.stop || nodes_ >= node_limit_ ||
           has_used(time_manager_.maximum());
}

bool SearchControl::may_wait_for_tablebase() const {
    JobQueue::yield();
    return !is_finished_ && !signals_.stop && !has_used(max_tablebase_wait_);
}

bool SearchControl::allows_next_iteration(const Stability& stability) const {
    return nodes_ < soft_node_limit_ && !has_used(time_manager_.optimum(stability));
}

Milliseconds SearchControl::elapsed() const {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start_);
}

bool SearchControl::has_used(TimeManager::Duration time) const {
    if (signals_.pondering) return false;
    const auto used = std::chrono::steady_clock::now() - signals_.clock_start.load();
    return std::chrono::duration_cast<TimeManager::Duration>(used) >= time;
}

}  // namespace riposte
