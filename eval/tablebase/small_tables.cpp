#include "eval/tablebase/small_tables.hpp"

#include <deque>
#include <map>

#include "eval/tablebase/generator.hpp"
#include "eval/threads.hpp"

namespace riposte::endings {
namespace {

class SmallTables {
public:
    std::shared_future<TablePtr> find(const Material& material) {
        const std::lock_guard lock(mutex_);
        return find_locked(material);
    }

    bool solve_next() {
        std::unique_lock lock(mutex_);
        if (queue_.empty()) return false;
        const std::shared_future<TablePtr> next = queue_.front();
        queue_.pop_front();
        lock.unlock();
        next.wait();
        return true;
    }

private:
    std::shared_future<TablePtr> find_locked(const Material& material) {
        std::shared_future<TablePtr>& table = tables_[material.signature()];
        if (table.valid()) return table;
        std::map<Key, std::shared_future<TablePtr>> needs;
        for (const Material& next : material.successors())
            needs[next.signature()] = find_locked(next);
        // Each waits for the one before, so that they take one core at most.
        auto solve = [material, needs, before = latest_] {
            if (before.valid()) before.wait();
            return generate_table(
                material, [&](const Material& next) { return needs.at(next.signature()).get(); });
        };
        const std::launch policy =
            has_threads ? std::launch::async | std::launch::deferred : std::launch::deferred;
        latest_ = table = std::async(policy, solve);
        return queue_.emplace_back(table);
    }

    std::mutex mutex_;
    std::map<Key, std::shared_future<TablePtr>> tables_;
    std::shared_future<TablePtr> latest_;
    /// In the order in which they are solved.
    std::deque<std::shared_future<TablePtr>> queue_;
};

SmallTables& small_tables() {
    static SmallTables tables;
    return tables;
}

}  // namespace

std::shared_future<TablePtr> small_table(const Material& material) {
    return small_tables().find(material);
}

bool solve_next_small_table() { return small_tables().solve_next(); }

}  // namespace riposte::endings
