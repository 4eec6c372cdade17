// Internal: keeps a command from overwriting a file that is not its own output.
//
// A command may write to a path only if both of these hold:
//  - The path is not one of the command's inputs, by any spelling or link.
//  - The file is absent, is empty, or already has the format that the command writes.
// Temporary files always get a new name, so they need no check.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace riposte {

using Paths = std::vector<std::filesystem::path>;

struct FileFormat {
    /// For error messages, such as "a Riposte network".
    std::string_view description;
    /// Whether a file has this format. `start` is its first 4,096 bytes, and is never empty.
    bool (*matches)(std::string_view start);
};

/// Follows symbolic and hard links. Neither file has to exist.
bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second);

/// Throws an InputError if `output` is one of `others`: the command's inputs and other outputs.
/// This is the only check possible for a file with no format, such as an engine's standard error.
void check_distinct(const std::filesystem::path& output, const Paths& others);

/// Throws an InputError unless the command may write to `path`. Creates and changes nothing.
void check_output(const std::filesystem::path& path, const FileFormat& format,
                  const Paths& others = {});

/// Like `check_output`, but also accepts a terminal, a pipe or a device.
void check_log(const std::filesystem::path& path, const FileFormat& format, const Paths& others);

/// Calls `check_output` and then `replace_file`. A command that works for a long time should also
/// call `check_output` before it starts.
void write_output(const std::filesystem::path& path, const FileFormat& format,
                  std::string_view content);

}  // namespace riposte
