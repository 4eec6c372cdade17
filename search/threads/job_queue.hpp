// Internal: runs jobs in order, on its own thread or, without threads, on the thread that waits.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "movegen/support/thread.hpp"

namespace riposte {

class JobQueue {
public:
    static constexpr std::chrono::milliseconds pulse_interval{25};

    explicit JobQueue(bool has_own_thread = has_threads);
    /// Runs the remaining jobs first.
    ~JobQueue();
    JobQueue(const JobQueue&) = delete;
    JobQueue& operator=(const JobQueue&) = delete;

    void add(std::function<void()> job);
    /// Blocks until every job is done. Meanwhile calls `on_pulse` once every `pulse_interval`.
    void wait(const std::function<void()>& on_pulse = {});

    /// A long job must call this often. If the job runs on the waiting thread, this calls
    /// `on_pulse`.
    static void yield();

private:
    void work() noexcept;
    void run_oldest(std::unique_lock<std::mutex>& lock) noexcept;

    std::mutex mutex_;
    std::condition_variable changed_;
    /// The running job stays at the front.
    std::deque<std::function<void()>> jobs_;
    bool is_closing_ = false;
    Thread thread_;
};

}  // namespace riposte
