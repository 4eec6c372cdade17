#include "engine/os/file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "engine/os/failure.hpp"
#include "engine/os/posix/descriptor.hpp"

namespace riposte::os {
namespace {

void check_write(bool is_done, const std::filesystem::path& path) {
    const std::error_code error = last_errno();
    if (!is_done) fail_to("write " + path.string(), error);
}

}  // namespace

File::File(std::filesystem::path path) : path_(std::move(path)), handle_(open_to_append(path_)) {
    // Passing `ulimit -f` must be an error like a full disk, not our own death.
    std::signal(SIGXFSZ, SIG_IGN);
}

bool File::try_lock() {
    // A file system without locks fails in other ways, and is used all the same.
    if (flock(descriptor(handle_), LOCK_EX | LOCK_NB) != 0) return errno != EWOULDBLOCK;
    // The last holder may have yielded the name since we opened the file.
    struct stat ours {};
    struct stat named {};
    return fstat(descriptor(handle_), &ours) == 0 && stat(path_.c_str(), &named) == 0 &&
           ours.st_ino == named.st_ino;
}

std::uintmax_t File::size() const {
    const off_t end = lseek(descriptor(handle_), 0, SEEK_END);
    return end < 0 ? 0 : end;
}

void File::truncate(std::uintmax_t size) {
    check_write(ftruncate(descriptor(handle_), static_cast<off_t>(size)) == 0, path_);
}

void File::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor(handle_), bytes.data(), bytes.size());
        check_write(count >= 0 || errno == EINTR, path_);
        if (count > 0) bytes.remove_prefix(count);
    }
}

void File::sync() { check_write(fsync(descriptor(handle_)) == 0, path_); }

void File::yield_name_to(const std::filesystem::path& successor) && {
    move_file(successor, path_);
    handle_ = Handle();
}

void move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    check_write(std::rename(from.c_str(), to.c_str()) == 0, to);
}

void sync_name(const std::filesystem::path& path) {
    const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
    const Handle listing(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    // Some folders cannot be read, and some file systems cannot sync one.
    check_write(!listing.is_open() || fsync(descriptor(listing)) == 0 || errno == EINVAL, path);
}

}  // namespace riposte::os
