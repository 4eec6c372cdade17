// Internal: a wrapper for posix_spawn.
#pragma once

#include <sys/types.h>

#include <array>

#include "engine/os/child.hpp"

namespace riposte::os {

/// Starts a program with `streams` as its standard input, output and error. It joins the process
/// group `group`, or a new one if that is 0. Throws a std::system_error.
pid_t spawn(std::vector<std::string> words, const std::filesystem::path& directory,
            const std::array<int, 3>& streams, pid_t group);

/// Waits for the process to exit.
void reap(pid_t id);

}  // namespace riposte::os
