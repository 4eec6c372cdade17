// Internal: POSIX file descriptors and pipes.
#pragma once

#include <filesystem>

#include "engine/os/handle.hpp"

namespace riposte::os {

inline int descriptor(const Handle& handle) { return static_cast<int>(handle.number()); }

/// Both ends are close-on-exec.
struct Pipe {
    Pipe();

    Handle reader;
    Handle writer;
};

/// Creates the file if it does not exist.
Handle open_to_append(const std::filesystem::path& path);

}  // namespace riposte::os
