// Internal: a file that is being written, with what streams lack: locks and syncs.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "engine/os/handle.hpp"

namespace riposte::os {

/// Every failure is an InputError that names the file.
class File {
public:
    /// Creates it if need be, and keeps what it holds. Others may still read it.
    explicit File(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }

    /// False if another File holds the lock. It lasts until this one or its process ends.
    bool try_lock();

    /// 0 for a pipe or a device.
    std::uintmax_t size() const;
    void truncate(std::uintmax_t size);
    /// A failure may leave a part.
    void append(std::string_view bytes);
    /// Returns once the content would survive a power cut.
    void sync();

    /// Closes the file, and moves `successor` to its name in one step. The lock protects the move.
    void yield_name_to(const std::filesystem::path& successor) &&;

private:
    std::filesystem::path path_;
    Handle handle_;
};

/// Moves a closed file in one step, over any that has the name.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Returns once a new name would survive a power cut.
void sync_name(const std::filesystem::path& path);

}  // namespace riposte::os
