#include "bench/tournament/players/process.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <thread>

#include "bench/tournament/players/engine_fault.hpp"
#include "engine/os/failure.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

os::Child start_child(const Command& command, const StopSignal& stop) {
    std::error_code ignored;
    if (!command.directory.empty() && !std::filesystem::is_directory(command.directory, ignored)) {
        throw InputError(fmt::format("dir {} is not a folder", quote(command.directory)));
    }
    std::vector<std::string> words = command.arguments;
    words.insert(words.begin(), locate_program(command).string());
    try {
        return {{words, command.directory, command.error_file}, stop};
    } catch (const std::system_error& error) {
        const bool has_space = command.program.find(' ') != std::string::npos;
        os::throw_os_error(
            fmt::format("start {}{}", quote(words[0]),
                        has_space ? " (each argument needs an arg= of its own)" : ""),
            error.code());
    }
}

}  // namespace

std::filesystem::path locate_program(const Command& command) {
    namespace fs = std::filesystem;
    if (command.program.empty()) return os::executable_path();
    const bool is_path = fs::path(command.program).has_parent_path();
    if (is_path || !command.directory.empty()) {
        const fs::path inside = os::program_file(fs::path(command.directory) / command.program);
        if (std::error_code ignored; exists(inside, ignored)) return absolute(inside);
    }
    if (is_path) return absolute(os::program_file(command.program));
    return os::find_on_path(command.program).value_or(command.program);
}

Process::Process(const Command& command, const StopSignal& stop)
    : stop_(stop), child_(start_child(command, stop)) {}

void Process::send(std::string_view text, Instant deadline) {
    received_since_send_ = 0;
    while (!text.empty()) {
        const std::optional<std::size_t> count = child_.write(text, deadline);
        if (!count) report_exit();
        text.remove_prefix(*count);
        if (!text.empty()) check_deadline(deadline);
    }
}

std::string_view Process::receive(Instant deadline) {
    constexpr std::size_t max_line_bytes = 1 << 20;
    constexpr std::size_t max_reply_bytes = 16 << 20;
    std::size_t end = buffer_.find('\n', consumed_);
    while (end == std::string::npos) {
        buffer_.erase(0, std::exchange(consumed_, 0));
        if (buffer_.size() > max_line_bytes || received_since_send_ > max_reply_bytes) {
            throw EngineFault(FaultKind::flood, "floods its output");
        }
        check_deadline(deadline);
        std::array<char, 1 << 14> block;
        const std::optional<std::size_t> count = child_.read(block, deadline);
        if (!count) report_exit();
        received_since_send_ += *count;
        buffer_.append(block.data(), *count);
        end = buffer_.find('\n', buffer_.size() - *count);
    }
    const std::size_t start = std::exchange(consumed_, end + 1);
    return trim(std::string_view(buffer_).substr(start, end - start));
}

void Process::check_deadline(Instant deadline) const {
    if (stop_.is_requested()) throw Stopped();
    if (now() >= deadline) throw EngineFault(FaultKind::hang, "does not answer");
}

void Process::report_exit() const {
    // The pipe closes slightly before the exit status is available.
    const Instant deadline = now() + Milliseconds(1000);
    std::optional<std::string> description;
    while (!description && now() < deadline) {
        std::this_thread::sleep_for(Milliseconds(1));
        description = child_.exit_description();
    }
    // A system shutdown signals the engines as well as us, which must not count as a crash.
    if (stop_.is_requested()) throw Stopped();
    throw EngineFault(FaultKind::crash, description.value_or("closes its input or output"));
}

}  // namespace riposte::tournament
