// Internal: a request to stop, from Ctrl-C or from an error, that wakes every waiting thread.
#pragma once

#include <atomic>

#include "engine/os/handle.hpp"

namespace riposte::os {

class StopSignal {
public:
    StopSignal();
    StopSignal(const StopSignal&) = delete;
    StopSignal& operator=(const StopSignal&) = delete;
    ~StopSignal() {
        StopSignal* self = this;
        watching_instance.compare_exchange_strong(self, nullptr);
    }

    /// Makes Ctrl-C, SIGTERM or a closed terminal request the stop. Only one instance can watch at
    /// a time. Call this before starting any thread.
    void watch_signals();

    void request();
    bool is_requested() const { return requested_; }
    /// A handle that becomes ready when the stop is requested, and stays ready.
    const Handle& alarm() const { return alarm_; }

    /// How many times this process has been resumed after Ctrl-Z. Clocks keep running meanwhile.
    static int resumptions();

private:
    static inline std::atomic<StopSignal*> watching_instance = nullptr;

    Handle alarm_;
    /// On POSIX, the write end of the alarm's pipe.
    Handle alarm_writer_;
    std::atomic<bool> requested_ = false;
};

}  // namespace riposte::os
