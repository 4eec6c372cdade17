// Internal: the one way to start a thread. Unlike std::thread, it sets the size of the stack.
#pragma once

#include <pthread.h>

#include <cstddef>
#include <functional>
#include <future>
#include <memory>
#include <system_error>
#include <utility>

namespace riposte {

/// False in the WebAssembly build.
#ifdef RIPOSTE_NO_THREADS
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

/// A thread that is joined when it is destroyed, like std::jthread.
class Thread {
public:
    /// A deep search overflows the default stack of macOS (512 KB) and of musl (128 KB).
    static constexpr std::size_t stack_bytes = 8 << 20;

    Thread() = default;

    /// Throws std::system_error if the thread cannot be started.
    explicit Thread(std::function<void()> work) {
        auto task = std::make_unique<Task>(std::move(work));
        std::future<void> result = task->get_future();
        if (const int error = start(task)) {
            throw std::system_error(error, std::generic_category(), "cannot start a thread");
        }
        result_ = std::move(result);
    }

    Thread(Thread&&) noexcept = default;
    Thread& operator=(Thread other) noexcept {
        std::swap(handle_, other.handle_);
        std::swap(result_, other.result_);
        return *this;
    }

    /// Discards any exception that the work threw. Call `join` to receive it.
    ~Thread() {
        if (joinable()) pthread_join(handle_, nullptr);
    }

    bool joinable() const { return has_threads && result_.valid(); }

    /// Waits for the work to end, and rethrows any exception that it threw.
    void join() {
        if (!joinable()) return;
        pthread_join(handle_, nullptr);
        result_.get();
    }

    void detach() {
        if (!joinable()) return;
        pthread_detach(handle_);
        result_ = {};
    }

private:
    using Task = std::packaged_task<void()>;

    /// Returns an errno value. On success the new thread owns the task.
    int start([[maybe_unused]] std::unique_ptr<Task>& task) {
        if constexpr (has_threads) {
            pthread_attr_t attributes;
            int error = pthread_attr_init(&attributes);
            if (error != 0) return error;
            error = pthread_attr_setstacksize(&attributes, stack_bytes);
            Task* const passed = task.release();
            if (error == 0) error = pthread_create(&handle_, &attributes, run, passed);
            if (error != 0) task.reset(passed);
            pthread_attr_destroy(&attributes);
            return error;
        }
        return static_cast<int>(std::errc::not_supported);
    }

    static void* run(void* passed) {
        const std::unique_ptr<Task> task(static_cast<Task*>(passed));
        (*task)();
        return nullptr;
    }

    pthread_t handle_{};
    std::future<void> result_;
};

/// For a search that might otherwise run on the main thread, or on a thread that a library started.
inline void run_on_large_stack(const std::function<void()>& work) {
    if constexpr (has_threads) {
        Thread(work).join();
    } else {
        work();
    }
}

}  // namespace riposte
