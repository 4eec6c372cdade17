// Internal: a request to stop, from Ctrl-C or from an error, that wakes every waiting thread.
#pragma once

#include <atomic>
#include <exception>

#include "bench/posix/descriptor.hpp"

namespace riposte::tournament {

/// Thrown by whatever was waiting for an engine. The game in hand is dropped.
struct Stopped : std::exception {};

class StopSignal {
public:
    StopSignal() = default;
    StopSignal(const StopSignal&) = delete;
    StopSignal& operator=(const StopSignal&) = delete;
    ~StopSignal();

    /// From now on SIGINT, SIGTERM and SIGHUP request the stop. For one instance at a time, and
    /// before any thread is started.
    void watch_signals();

    void request();
    bool is_requested() const { return requested_; }
    /// Becomes readable with the request, and stays so.
    int descriptor() const { return pipe_.reader.number(); }

    /// How often this process has come back from Ctrl-Z, during which the clocks ran on.
    static int resumptions();

private:
    Pipe pipe_;
    std::atomic<bool> requested_ = false;
};

}  // namespace riposte::tournament
