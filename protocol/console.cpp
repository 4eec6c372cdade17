#include "protocol/console.hpp"

#include <istream>
#include <ostream>

namespace riposte {

void Console::send(std::string_view line) {
    const std::lock_guard lock(mutex_);
    output_ << line << '\n' << std::flush;
}

void Console::send_all(std::span<const std::string> lines) {
    for (const std::string& line : lines) send(line);
}

std::optional<std::string> read_command(std::istream& input) {
    constexpr int end_of_input = std::istream::traits_type::eof();
    int next = input.rdbuf()->sbumpc();
    if (next == end_of_input) return std::nullopt;
    std::string line;
    for (; next != end_of_input && next != '\n'; next = input.rdbuf()->sbumpc()) {
        if (line.size() <= max_command_length) line += static_cast<char>(next);
    }
    if (line.size() > max_command_length) return line;
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

}  // namespace riposte
