// Internal: handles as POSIX has them.
#pragma once

#include <filesystem>

#include "engine/os/handle.hpp"

namespace riposte::os {

inline int descriptor(const Handle& handle) { return static_cast<int>(handle.number()); }

/// No program that is started after it was made inherits either end.
struct Pipe {
    Pipe();

    Handle reader;
    Handle writer;
};

/// Creates the file if need be.
Handle open_to_append(const std::filesystem::path& path);

}  // namespace riposte::os
