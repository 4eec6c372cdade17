// Internal: tests whether two streams or names refer to one file.
#pragma once

#include <cstdio>
#include <filesystem>

namespace riposte::os {

/// True only for a regular file, so never for a terminal, a pipe or /dev/null.
bool is_same_file(std::FILE* first, std::FILE* second);
bool is_same_file(std::FILE* stream, const std::filesystem::path& path);

}  // namespace riposte::os
