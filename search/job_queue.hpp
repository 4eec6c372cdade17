// Internal: runs jobs one after another, on a thread of its own or else on the one that waits.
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
    /// Runs what is left first.
    ~JobQueue();
    JobQueue(const JobQueue&) = delete;
    JobQueue& operator=(const JobQueue&) = delete;

    void add(std::function<void()> job);
    /// Until every job is done. Meanwhile calls `on_pulse` after each `pulse_interval`.
    void wait(const std::function<void()>& on_pulse = {});

    /// A long job calls this often. If it runs on the thread that waits, that is when pulses come.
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
