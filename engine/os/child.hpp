// Internal: a program that we start, with pipes to it, and that is never left behind.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/os/stop_signal.hpp"

namespace riposte::os {

struct Launch {
    /// The program, which is looked for on the PATH if it names no folder, and its arguments.
    std::vector<std::string> words;
    /// Empty for ours.
    std::filesystem::path directory;
    /// Standard error is added to it. If empty, it is thrown away.
    std::filesystem::path error_file;
};

/// It is killed, with all that it has started, when this object or this process ends in any way.
class Child {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// Uses no shell. Throws a std::system_error if the program cannot be started, and an
    /// InputError if anything else fails.
    Child(const Launch& launch, const StopSignal& stop);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    int id() const;

    /// Both wait no longer than the deadline or the stop. They return the number of bytes, which
    /// may be 0, or nothing if the child has closed its end.
    std::optional<std::size_t> write(std::string_view bytes, Deadline deadline);
    std::optional<std::size_t> read(std::span<char> buffer, Deadline deadline);

    /// Such as "exits with status 3", or nothing while it runs.
    std::optional<std::string> exit_description() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

std::filesystem::path own_program();

/// The file that a program of this name would be.
std::filesystem::path program_file(std::filesystem::path name);

/// The absolute path of the program that a name without a folder stands for.
std::optional<std::filesystem::path> find_on_path(const std::string& name);

/// The character between the folders of the PATH and of similar lists.
char path_list_separator();

}  // namespace riposte::os
