#include "engine/os/file.hpp"

#include <algorithm>

#include "engine/os/failure.hpp"
#include "engine/os/windows/api.hpp"

namespace riposte::os {
namespace {

void check_write(bool succeeded, const std::filesystem::path& path) {
    const std::error_code error = last_error();
    if (!succeeded) throw_os_error("write " + path.string(), error);
}

}  // namespace

File::File(std::filesystem::path path)
    : path_(std::move(path)),
      handle_(adopt(CreateFileW(path_.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr))) {
    check_write(handle_.is_open(), path_);
}

bool File::try_lock() {
    // Other processes cannot read locked bytes, so lock a byte far beyond the end of any file.
    constexpr DWORD far_offset = 1 << 30;
    // A file system without locks fails with another error, and is used without a lock.
    return LockFile(raw(handle_), 0, far_offset, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

std::uintmax_t File::size() const {
    LARGE_INTEGER size{};
    return GetFileSizeEx(raw(handle_), &size) ? size.QuadPart : 0;
}

void File::truncate(std::uintmax_t size) {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    check_write(SetFileInformationByHandle(raw(handle_), FileEndOfFileInfo, &end, sizeof end),
                path_);
}

void File::append(std::string_view bytes) {
    while (!bytes.empty()) {
        OVERLAPPED at_end{};
        at_end.Offset = at_end.OffsetHigh = MAXDWORD;
        const auto wanted = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
        DWORD count = 0;
        check_write(WriteFile(raw(handle_), bytes.data(), wanted, &count, &at_end), path_);
        bytes.remove_prefix(count);
    }
}

void File::sync() { check_write(FlushFileBuffers(raw(handle_)), path_); }

void File::replace_with(const std::filesystem::path& replacement) && {
    // An open file cannot be replaced. If another process takes the lock now, the rename fails.
    handle_ = Handle();
    move_file(replacement, path_);
}

std::error_code create_new_file(const std::filesystem::path& path) {
    const Handle file = adopt(CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                          FILE_ATTRIBUTE_NORMAL, nullptr));
    return file.is_open() ? std::error_code() : last_error();
}

void move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    // A virus scanner or a browser that is reading either file blocks the rename briefly.
    for (int tries_left = 100; !MoveFileExW(from.c_str(), to.c_str(), flags); --tries_left) {
        const DWORD error = GetLastError();
        check_write(
            tries_left > 0 && (error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION),
            to);
        Sleep(20);
    }
}

void sync_name(const std::filesystem::path& /*path*/) {
    // NTFS journals directory changes in order, and `sync` and `move_file` both flush the journal.
}

void make_write_failures_visible() {
    // Windows has no signal for a large file, and a missing standard handle is never reused.
}

}  // namespace riposte::os
