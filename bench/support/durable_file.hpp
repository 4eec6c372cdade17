// Internal: files that are whole whenever we are killed. Every failure is an InputError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <string_view>

#include "engine/os/file.hpp"

namespace riposte {

/// With any folders above it.
void create_folder(const std::filesystem::path& path);

/// A reader sees the old content or the new, never a part.
void replace_file(const std::filesystem::path& path, std::string_view content);

/// A file that grows at its end, and that only one process at a time may hold.
class Journal {
public:
    /// Creates it if need be.
    explicit Journal(const std::filesystem::path& path);

    /// Adds all of the text or, if the disk is full, none. From any thread.
    void append(std::string_view text);
    /// Returns once all that was added would survive a power cut.
    void flush() { file_.sync(); }
    void truncate(std::uintmax_t size) { file_.truncate(size); }
    /// As `replace_file`, with no other holder in between. That ends the hold.
    void replace(std::string_view content) &&;

private:
    os::File file_;
    std::mutex appending_;
};

}  // namespace riposte
