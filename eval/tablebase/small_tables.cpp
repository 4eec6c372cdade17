#include "eval/tablebase/small_tables.hpp"

#include <deque>
#include <map>

#include "eval/tablebase/generator.hpp"
#include "movegen/support/thread.hpp"

namespace riposte::tablebase {
namespace {

class SmallTables {
public:
    ~SmallTables() { is_exiting_ = true; }

    std::shared_future<TablePtr> find(const Material& material) {
        const std::lock_guard lock(mutex_);
        return find_locked(material);
    }

    bool solve_next() {
        std::unique_lock lock(mutex_);
        if (deferred_.empty()) return false;
        const std::shared_future<TablePtr> next = deferred_.front();
        deferred_.pop_front();
        lock.unlock();
        next.wait();
        return true;
    }

private:
    using Job = std::function<TablePtr()>;
    using Dependencies = std::map<Key, std::shared_future<TablePtr>>;

    std::shared_future<TablePtr> find_locked(const Material& material) {
        std::shared_future<TablePtr>& table = tables_[material.signature()];
        if (table.valid()) return table;
        Dependencies dependencies;
        for (const Material& next : material.successors()) {
            dependencies[next.signature()] = find_locked(next);
        }
        const bool is_quick = material.piece_count() == 3;
        const Job job = [this, material, dependencies, is_quick] {
            return is_quick ? generate(material, dependencies)
                            : try_generate(material, dependencies);
        };
        try {
            table = run_after(is_quick ? quick_worker_ : slow_worker_, job);
        } catch (const std::system_error&) {
            if (is_quick) table = deferred_.emplace_back(std::async(std::launch::deferred, job));
        }
        return table;
    }

    /// Replaces `worker` by a thread that joins it and then runs the job, so jobs run one at a
    /// time.
    static std::shared_future<TablePtr> run_after(Thread& worker, const Job& job) {
        const auto task = std::make_shared<std::packaged_task<TablePtr()>>(job);
        std::shared_future<TablePtr> result = task->get_future();
        worker = Thread([task, previous = std::make_shared<Thread>(std::move(worker))] {
            previous->join();
            (*task)();
        });
        return result;
    }

    static TablePtr generate(const Material& material, const Dependencies& dependencies,
                             const std::function<void(GeneratorProgress)>& on_progress = {}) {
        const auto table_for = [&](const Material& next) {
            return dependencies.at(next.signature()).get();
        };
        return generate_table(material, table_for, 1, on_progress);
    }

    /// The search can do without a slow table, and the program's exit must not wait for one.
    TablePtr try_generate(const Material& material, const Dependencies& dependencies) const {
        if (is_exiting_) return nullptr;
        try {
            return generate(material, dependencies, [this](GeneratorProgress) {
                if (is_exiting_) throw std::runtime_error("the program is exiting");
            });
        } catch (const std::exception&) {
            return nullptr;
        }
    }

    std::mutex mutex_;
    std::map<Key, std::shared_future<TablePtr>> tables_;
    /// Each table comes after those that it depends on.
    std::deque<std::shared_future<TablePtr>> deferred_;
    std::atomic<bool> is_exiting_ = false;
    /// There are two, so that a three-piece table never waits for a larger one. They are the last
    /// members, so they are joined before the others are destroyed.
    Thread quick_worker_;
    Thread slow_worker_;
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

}  // namespace riposte::tablebase
