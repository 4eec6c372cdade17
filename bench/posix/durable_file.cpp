#include "bench/posix/durable_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

#include "movegen/support/error.hpp"

namespace riposte {
namespace {

Descriptor open_to_write(const std::filesystem::path& path, int mode) {
    // Passing `ulimit -f` must be an error like a full disk, not our own death.
    std::signal(SIGXFSZ, SIG_IGN);
    Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | mode, 0666));
    if (file.number() < 0) fail_to("write " + path.string(), errno);
    return file;
}

bool write_all(const Descriptor& file, std::string_view text) {
    while (!text.empty()) {
        const ssize_t count = write(file.number(), text.data(), text.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) text.remove_prefix(count);
    }
    return true;
}

/// A new name survives a power cut only once the folder that lists it is synced.
void sync_name_of(const std::filesystem::path& path) {
    const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
    const Descriptor listing(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    // Some folders cannot be read, and some file systems cannot sync one.
    if (listing.number() >= 0 && fsync(listing.number()) != 0 && errno != EINVAL) {
        fail_to("write " + path.string(), errno);
    }
}

}  // namespace

void create_folder(const std::filesystem::path& path) {
    std::error_code error;
    if (path.empty() || is_directory(path, error)) return;
    create_folder(path.parent_path());
    create_directory(path, error);
    if (error) fail_to("create the folder " + path.string(), error.value());
    sync_name_of(path);
}

void replace_file(const std::filesystem::path& path, std::string_view content) {
    const std::string draft = path.string() + ".part";
    const Descriptor file = open_to_write(draft, O_TRUNC);
    if (!write_all(file, content) || fdatasync(file.number()) != 0 ||
        std::rename(draft.c_str(), path.c_str()) != 0) {
        const int error = errno;
        unlink(draft.c_str());
        fail_to("write " + path.string(), error);
    }
    sync_name_of(path);
}

Journal::Journal(std::filesystem::path path)
    : path_(std::move(path)), file_(open_to_write(path_, O_APPEND)) {
    // A file system without locks fails in other ways, and is used all the same.
    if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw InputError(path_.string() + " is in use by a run that has not ended");
    }
    if (is_regular_file(path_)) sync_name_of(path_);
}

void Journal::append(std::string_view text) {
    const off_t size = lseek(file_.number(), 0, SEEK_END);
    if (write_all(file_, text)) return;
    const int error = errno;
    // If even this fails, the next run drops the torn end.
    [[maybe_unused]] const int status = ftruncate(file_.number(), size);
    fail_to("write " + path_.string(), error);
}

void Journal::flush() {
    if (fdatasync(file_.number()) != 0) fail_to("write " + path_.string(), errno);
}

void Journal::truncate(std::uintmax_t size) {
    if (ftruncate(file_.number(), static_cast<off_t>(size)) != 0) {
        fail_to("write " + path_.string(), errno);
    }
}

}  // namespace riposte
