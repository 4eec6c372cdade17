// Internal: what is kept between searches: the transposition table and the thread pool.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "movegen/support/random.hpp"
#include "search/threads/job_queue.hpp"
#include "search/transposition_table.hpp"

namespace riposte {

/// Only declared here, so that changing a search parameter rebuilds nothing but the search.
struct ThreadData;

struct Workspace {
    explicit Workspace(std::size_t hash_megabytes, std::uint64_t seed = 1);
    ~Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    /// Throws if the system lacks the memory or the threads.
    void set_thread_count(std::size_t count);
    /// Calls `work` on each thread with that thread's index, and waits for all. The caller is
    /// thread 0. At most `thread_limit` threads take part.
    void on_each_thread(const std::function<void(std::size_t)>& work,
                        std::size_t thread_limit = SIZE_MAX);
    /// Clears the transposition table and the histories.
    void clear();
    /// A small workspace with one thread, for searches that must know nothing from earlier ones.
    /// Each call clears it.
    Workspace& cleared_scratch();

    TranspositionTable table;
    std::vector<std::unique_ptr<ThreadData>> threads;
    /// For bids, set-up choices and the moves of a rated opponent.
    Random random;

private:
    /// Starting a thread can take milliseconds, so the helpers sleep between searches instead.
    std::vector<std::unique_ptr<JobQueue>> helpers_;
    std::unique_ptr<Workspace> scratch_;
};

}  // namespace riposte
