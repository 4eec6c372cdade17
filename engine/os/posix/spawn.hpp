// Internal: starts a program as POSIX does.
#pragma once

#include <sys/types.h>

#include <array>

#include "engine/os/child.hpp"

namespace riposte::os {

/// With these descriptors as its standard streams, in that process group or, for 0, in one of its
/// own. Throws a std::system_error.
pid_t spawn(std::vector<std::string> words, const std::filesystem::path& directory,
            const std::array<int, 3>& streams, pid_t group);

/// Waits for its end.
void reap(pid_t id);

}  // namespace riposte::os
