// Internal: a child program that is spoken to in lines, never waited for past a deadline, and
// never left behind.
#pragma once

#include <exception>
#include <filesystem>
#include <string>
#include <string_view>

#include "bench/tournament/players/engine_settings.hpp"
#include "engine/os/child.hpp"

namespace riposte::tournament {

using os::StopSignal;

/// Thrown by whatever was waiting for an engine. The game in hand is dropped.
struct Stopped : std::exception {};

/// The file that the command runs: one in its directory, else in ours or on the PATH. The name as
/// given if there is none.
std::filesystem::path locate_program(const Command& command);

/// `send` and `receive` throw a Fault for a crash, a hang or a flood, and Stopped on request.
class Process {
public:
    /// Starts it without a shell. Throws an InputError if that fails.
    Process(const Command& command, const StopSignal& stop);

    int id() const { return child_.id(); }

    void send(std::string_view text, Instant deadline);
    /// The next line without its end, valid until the next call.
    std::string_view receive(Instant deadline);

private:
    void check_deadline(Instant deadline) const;
    [[noreturn]] void report_exit() const;

    const StopSignal& stop_;
    os::Child child_;
    std::string buffer_;
    /// How much of `buffer_` was handed out already.
    std::size_t consumed_ = 0;
    std::size_t received_since_send_ = 0;
};

}  // namespace riposte::tournament
