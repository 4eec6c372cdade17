// Internal: the memory and the threads that outlast one search.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "movegen/support/random.hpp"
#include "search/job_queue.hpp"
#include "search/transposition_table.hpp"

namespace riposte {

/// Only declared, so that a change to a margin rebuilds nothing but the search.
struct ThreadData;

struct Workspace {
    explicit Workspace(std::size_t hash_megabytes, std::uint64_t seed = 1);
    ~Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    /// Throws if the system lacks the memory or the threads.
    void set_thread_count(std::size_t count);
    /// Calls `work` with each thread's number, on that thread, and waits. The caller is thread 0.
    /// Threads from `most` on are left asleep.
    void on_each_thread(const std::function<void(std::size_t)>& work,
                        std::size_t thread_limit = SIZE_MAX);
    /// Forgets all that earlier searches learned.
    void clear();

    TranspositionTable table;
    std::vector<std::unique_ptr<ThreadData>> threads;
    /// For every choice that is left to chance.
    Random random;

private:
    /// A new thread can wait milliseconds for a core, so these sleep between searches instead.
    std::vector<std::unique_ptr<JobQueue>> helpers_;
};

}  // namespace riposte
