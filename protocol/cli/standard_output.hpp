// Internal: checks that standard output can be written, and is not one of the inputs.
#pragma once

#include <filesystem>

namespace riposte::cli {

/// Throws an InputError if this or any earlier write to standard output failed.
void flush_standard_output();

/// Throws an InputError if standard output or standard error is redirected to this file, as in
/// `solve a.epd >> a.epd`. "-" is standard input.
void refuse_input_that_is_output(const std::filesystem::path& path);

}  // namespace riposte::cli
