// Internal: the lines that pass between the engine and its GUI.
#pragma once

#include <iosfwd>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace riposte {

/// Writes whole lines, from any thread, and flushes each.
class Console {
public:
    explicit Console(std::ostream& output) : output_(output) {}

    void send(std::string_view line);

private:
    std::mutex mutex_;
    std::ostream& output_;
};

/// Room for the longest game.
inline constexpr std::size_t max_command_length = 1 << 20;

/// The next line without its end or a byte-order mark; nothing at the end of input. A longer line
/// than the limit comes back cut to one character more, so that the front end can refuse it.
std::optional<std::string> read_command(std::istream& input);

}  // namespace riposte
