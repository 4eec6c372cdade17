// Internal: reads the bytes of a file, whole or one block at a time.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace riposte {

/// Each call appends the next block to its argument, and returns false at the end of the input.
using TextSource = std::function<bool(std::string&)>;

/// These throw an InputError that names the file and the cause, and so do the sources.
std::string read_file(const std::filesystem::path& path);
TextSource open_file(const std::filesystem::path& path);
TextSource open_standard_input();

/// Sets a function that is called before each file is opened, and may throw to refuse it. Set it
/// before any thread starts.
using InputCheck = void (*)(const std::filesystem::path&);
void set_input_check(InputCheck check);

}  // namespace riposte
