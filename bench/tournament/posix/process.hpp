// Internal: a child program that is spoken to in lines, never waited for past a deadline, and
// never left behind.
#pragma once

#include <string>
#include <string_view>

#include "bench/tournament/players/engine_settings.hpp"
#include "bench/tournament/posix/stop_signal.hpp"

namespace riposte::tournament {

/// A process group that is killed when this object or this process ends, even by `kill -9`.
class ProcessGroup {
public:
    ProcessGroup();
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;
    ~ProcessGroup();

    int id() const { return keeper_; }

private:
    Pipe lifeline_;
    int keeper_;
};

/// `send` and `receive` throw a Fault for a crash, a hang or a flood, and Stopped on request.
class Process {
public:
    /// Starts it without a shell. Throws an InputError if that fails.
    Process(const Command& command, const StopSignal& stop);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Kills it, with all that it has started.
    ~Process();

    int id() const { return id_; }

    void send(std::string_view text, Instant deadline);
    /// The next line without its end, valid until the next call.
    std::string_view receive(Instant deadline);

private:
    void await(const Descriptor& end, short event, Instant deadline) const;
    [[noreturn]] void report_exit() const;

    const StopSignal& stop_;
    ProcessGroup group_;
    int id_ = 0;
    Descriptor input_;
    Descriptor output_;
    std::string buffer_;
    /// How much of `buffer_` was handed out already.
    std::size_t consumed_ = 0;
    std::size_t received_since_send_ = 0;
};

}  // namespace riposte::tournament
