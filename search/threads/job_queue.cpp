#include "search/threads/job_queue.hpp"

#include <utility>

namespace riposte {
namespace {

/// The state of a `wait` that runs the jobs itself.
struct Waiter {
    const std::function<void()>* on_pulse = nullptr;
    std::chrono::steady_clock::time_point last_pulse;
};

thread_local Waiter waiter;

}  // namespace

JobQueue::JobQueue(bool has_own_thread) {
    if (has_own_thread) thread_ = Thread([this] { work(); });
}

JobQueue::~JobQueue() {
    {
        const std::lock_guard lock(mutex_);
        is_closing_ = true;
    }
    changed_.notify_all();
    thread_.joinable() ? thread_.join() : wait();
}

void JobQueue::add(std::function<void()> job) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    changed_.notify_all();
}

void JobQueue::wait(const std::function<void()>& on_pulse) {
    std::unique_lock lock(mutex_);
    const auto is_done = [this] { return jobs_.empty(); };
    if (!thread_.joinable()) {
        const Waiter outer = std::exchange(
            waiter, {on_pulse ? &on_pulse : nullptr, std::chrono::steady_clock::now()});
        while (!is_done()) run_oldest(lock);
        waiter = outer;
    }
    while (on_pulse && !changed_.wait_for(lock, pulse_interval, is_done)) {
        lock.unlock();
        on_pulse();
        lock.lock();
    }
    changed_.wait(lock, is_done);
}

void JobQueue::yield() {
    if (waiter.on_pulse == nullptr) return;
    if (std::chrono::steady_clock::now() - waiter.last_pulse < pulse_interval) return;
    (*waiter.on_pulse)();
    waiter.last_pulse = std::chrono::steady_clock::now();
}

void JobQueue::work() noexcept {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return !jobs_.empty() || is_closing_; });
        if (jobs_.empty()) return;
        run_oldest(lock);
    }
}

void JobQueue::run_oldest(std::unique_lock<std::mutex>& lock) noexcept {
    const std::function<void()> job = std::move(jobs_.front());
    lock.unlock();
    job();
    lock.lock();
    jobs_.pop_front();
    changed_.notify_all();
}

}  // namespace riposte
