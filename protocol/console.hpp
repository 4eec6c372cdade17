// Internal: reads commands from the GUI and writes lines to it.
#pragma once

#include <iosfwd>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace riposte {

/// Writes whole lines, from any thread, and flushes each.
class Console {
public:
    explicit Console(std::ostream& output) : output_(output) {}

    void send(std::string_view line);
    void send_all(std::span<const std::string> lines);

private:
    std::mutex mutex_;
    std::ostream& output_;
};

/// Long enough for a `position` command with the longest game.
inline constexpr std::size_t max_command_length = 1 << 20;

/// The next line, without its line ending or byte-order mark, or nothing at the end of input.
/// A line that is too long is cut to `max_command_length + 1`, so that the caller can refuse it.
std::optional<std::string> read_command(std::istream& input);

}  // namespace riposte
