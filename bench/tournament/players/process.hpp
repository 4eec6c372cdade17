// Internal: line-based input and output with an engine process, with deadlines.
#pragma once

#include <exception>
#include <filesystem>
#include <string>
#include <string_view>

#include "bench/tournament/players/engine_settings.hpp"
#include "engine/os/child.hpp"

namespace riposte::tournament {

using os::StopSignal;

/// Thrown from a wait for an engine when a stop is requested. The unfinished game is dropped.
struct Stopped : std::exception {};

/// The file that the command runs. It is looked for in the command's directory, and then in ours or
/// on the PATH. If there is none, this returns the name.
std::filesystem::path locate_program(const Command& command);

/// `send` and `receive` throw an EngineFault for a crash, a hang or a flood of output. They throw
/// Stopped if a stop is requested.
class Process {
public:
    /// Starts the program without a shell. Throws an InputError if that fails.
    Process(const Command& command, const StopSignal& stop);

    int id() const { return child_.id(); }

    void send(std::string_view text, Instant deadline);
    /// The next line, trimmed. The view is valid until the next call.
    std::string_view receive(Instant deadline);

private:
    void check_deadline(Instant deadline) const;
    [[noreturn]] void report_exit() const;

    const StopSignal& stop_;
    os::Child child_;
    std::string buffer_;
    /// The number of bytes of `buffer_` that `receive` has already returned.
    std::size_t consumed_ = 0;
    std::size_t received_since_send_ = 0;
};

}  // namespace riposte::tournament
