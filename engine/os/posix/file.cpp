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

void check_write(bool succeeded, const std::filesystem::path& path) {
    const std::error_code error = last_errno();
    if (!succeeded) throw_os_error("write " + path.string(), error);
}

}  // namespace

File::File(std::filesystem::path path) : path_(std::move(path)), handle_(open_to_append(path_)) {
    // Exceeding `ulimit -f` should fail the write, as a full disk does, and not kill the process.
    std::signal(SIGXFSZ, SIG_IGN);
}

bool File::try_lock() {
    // A file system without locks fails with another error, and is used without a lock.
    if (flock(descriptor(handle_), LOCK_EX | LOCK_NB) != 0) return errno != EWOULDBLOCK;
    // The previous holder may have replaced the file since we opened it.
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

void File::replace_with(const std::filesystem::path& replacement) && {
    move_file(replacement, path_);
    handle_ = Handle();
}

std::error_code create_new_file(const std::filesystem::path& path) {
    const Handle file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    return file.is_open() ? std::error_code() : last_errno();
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

void make_write_failures_visible() {
    std::signal(SIGXFSZ, SIG_IGN);
    // The next file to be opened would take the number of a closed descriptor, and receive its
    // output. Standard output is opened read-only, so that writing to it still fails.
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(standard, F_GETFD) >= 0) continue;
        open("/dev/null", standard == STDERR_FILENO ? O_WRONLY : O_RDONLY);
    }
}

}  // namespace riposte::os
