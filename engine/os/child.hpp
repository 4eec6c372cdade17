// Internal: a child process with pipes to its standard input and output.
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

struct LaunchOptions {
    /// The program and its arguments. A program name without a folder is looked for on the PATH.
    std::vector<std::string> words;
    /// The working directory. Empty means ours.
    std::filesystem::path directory;
    /// Standard error is appended to this file, or discarded if the path is empty.
    std::filesystem::path error_file;
};

/// The child and its descendants are killed when this object is destroyed or this process ends,
/// even by a forced kill.
class Child {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// Uses no shell. Throws a std::system_error if the program cannot be started, and an
    /// InputError if anything else fails.
    Child(const LaunchOptions& launch, const StopSignal& stop);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    int id() const;

    /// Both return at the deadline or on a stop request at the latest. They return the number of
    /// bytes, which may be 0, or nothing if the child has closed the pipe.
    std::optional<std::size_t> write(std::string_view bytes, Deadline deadline);
    std::optional<std::size_t> read(std::span<char> buffer, Deadline deadline);

    /// Such as "exits with status 3", or nothing while it runs.
    std::optional<std::string> exit_description() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

std::filesystem::path executable_path();

/// The file name of a program. On Windows this adds ".exe" where it is missing.
std::filesystem::path program_file(std::filesystem::path name);

/// Looks for a program on the PATH, and returns its absolute path.
std::optional<std::filesystem::path> find_on_path(const std::string& name);

/// The character between the folders of the PATH and of similar lists.
char path_list_separator();

}  // namespace riposte::os
