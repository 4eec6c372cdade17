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

    /// From now on Ctrl-C, a polite kill or a closed terminal requests the stop. For one instance
    /// at a time, and before any thread is started.
    void watch_signals();

    void request();
    bool is_requested() const { return requested_; }
    /// Ends any wait on it, from the request on.
    const Handle& alarm() const { return alarm_; }

    /// How often this process has come back from Ctrl-Z, during which the clocks ran on.
    static int resumptions();

private:
    static inline std::atomic<StopSignal*> watching_instance = nullptr;

    Handle alarm_;
    /// The far end of the alarm, where that is a pipe.
    Handle alarm_writer_;
    std::atomic<bool> requested_ = false;
};

}  // namespace riposte::os
