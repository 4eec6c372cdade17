// Internal: file operations that the standard streams lack: locks, syncs and atomic renames.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "engine/os/handle.hpp"

namespace riposte::os {

/// A file open for appending. Every failure is an InputError that names the file.
class File {
public:
    /// Creates the file if it does not exist. Other processes may still read it.
    explicit File(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }

    /// Returns false if another File holds the lock. Closing the file releases it.
    bool try_lock();

    /// 0 for a pipe or a device.
    std::uintmax_t size() const;
    void truncate(std::uintmax_t size);
    /// A failure may leave some of the bytes written.
    void append(std::string_view bytes);
    /// Returns when the content would survive a power cut.
    void sync();

    /// Renames `replacement` over this file, under the protection of the lock, and closes this
    /// file.
    void replace_with(const std::filesystem::path& replacement) &&;

private:
    std::filesystem::path path_;
    Handle handle_;
};

/// Creates an empty file. Fails with `std::errc::file_exists` if the name is taken, even by a link.
std::error_code create_new_file(const std::filesystem::path& path);

/// Renames a closed file atomically, replacing any file at `to`.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Returns when the directory entry of a new file would survive a power cut.
void sync_name(const std::filesystem::path& path);

/// Call at start-up. Afterwards, a write to a closed standard output or past the file size limit
/// fails like any other write. It neither lands in another file nor kills the process.
void make_write_failures_visible();

}  // namespace riposte::os
