// Internal: runs jobs one after another on a thread of its own.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace riposte {

class JobQueue {
public:
    JobQueue();
    /// Runs what is left first.
    ~JobQueue();
    JobQueue(const JobQueue&) = delete;
    JobQueue& operator=(const JobQueue&) = delete;

    void add(std::function<void()> job);
    /// Until every job is done.
    void wait();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    /// The running job stays at the front.
    std::deque<std::function<void()>> jobs_;
    bool is_closing_ = false;
    std::thread thread_;
};

}  // namespace riposte
