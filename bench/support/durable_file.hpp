// Internal: file writes that survive a crash or a power cut. Every failure is an InputError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <string_view>

#include "engine/os/file.hpp"

namespace riposte {

/// The absolute path with all symbolic links followed, even if the file does not exist yet.
std::filesystem::path resolve_path(const std::filesystem::path& path);

/// Also creates any missing parent folders.
void create_folder(const std::filesystem::path& path);

/// An empty file beside another, with a name that no file had. The destructor removes it.
class TemporaryFile {
public:
    explicit TemporaryFile(const std::filesystem::path& neighbour);
    ~TemporaryFile();
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Replaces the file atomically, whatever it holds. Commands use `write_output`, which checks
/// first.
void replace_file(const std::filesystem::path& path, std::string_view content);

/// An append-only file, locked so that one process writes it at a time.
class Journal {
public:
    /// Creates the file if it does not exist.
    explicit Journal(const std::filesystem::path& path);

    /// Appends all of the text or, if the disk is full, none of it. Thread-safe.
    void append(std::string_view text);
    /// Returns when everything appended would survive a power cut.
    void flush() { file_.sync(); }
    void truncate(std::uintmax_t size) { file_.truncate(size); }
    /// Replaces the file atomically, and only then releases the lock.
    void replace(std::string_view content) &&;

private:
    os::File file_;
    std::mutex append_mutex_;
};

}  // namespace riposte
