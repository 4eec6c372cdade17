#include "bench/support/durable_file.hpp"

#include <fmt/format.h>

#include <random>
#include <system_error>
#include <utility>

#include "engine/os/failure.hpp"
#include "movegen/support/error.hpp"

namespace riposte {
namespace {

void write_and_sync(const std::filesystem::path& path, std::string_view content) {
    os::File file(path);
    file.append(content);
    file.sync();
}

}  // namespace

std::filesystem::path resolve_path(const std::filesystem::path& path) {
    constexpr int max_links = 40;
    std::error_code error;
    std::filesystem::path resolved = absolute(path, error);
    for (int links = 0; links < max_links; ++links) {
        const std::filesystem::path canonical = weakly_canonical(resolved, error);
        if (error) break;
        // `weakly_canonical` does not follow a link whose target is missing.
        resolved = is_symlink(canonical, error)
                       ? canonical.parent_path() / read_symlink(canonical, error)
                       : canonical;
        if (resolved == canonical) break;
    }
    return resolved;
}

void create_folder(const std::filesystem::path& path) {
    std::error_code error;
    if (path.empty() || is_directory(path, error)) return;
    // A drive that does not exist is its own parent.
    if (path.has_relative_path()) create_folder(path.parent_path());
    create_directory(path, error);
    if (error) os::throw_os_error("create the folder " + path.string(), error);
    os::sync_name(path);
}

TemporaryFile::TemporaryFile(const std::filesystem::path& neighbour) {
    for (std::random_device random;;) {
        path_ = fmt::format("{}.{:08x}.part", neighbour.string(), random());
        const std::error_code error = os::create_new_file(path_);
        if (!error) return;
        if (error != std::errc::file_exists)
            os::throw_os_error("write " + neighbour.string(), error);
    }
}

TemporaryFile::~TemporaryFile() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

void replace_file(const std::filesystem::path& path, std::string_view content) {
    // A symbolic link stays a link, and its target gets the new content.
    std::error_code ignored;
    const std::filesystem::path target = is_symlink(path, ignored) ? resolve_path(path) : path;
    const TemporaryFile temporary(target);
    write_and_sync(temporary.path(), content);
    os::move_file(temporary.path(), target);
    os::sync_name(target);
}

Journal::Journal(const std::filesystem::path& path) : file_(path) {
    if (!file_.try_lock()) {
        throw InputError(path.string() + " is in use by a run that has not ended");
    }
    if (is_regular_file(path)) os::sync_name(path);
}

void Journal::append(std::string_view text) {
    const std::lock_guard lock(append_mutex_);
    const std::uintmax_t size = file_.size();
    try {
        file_.append(text);
    } catch (const InputError&) {
        if (file_.size() > size) file_.truncate(size);
        throw;
    }
}

void Journal::replace(std::string_view content) && {
    const std::filesystem::path path = file_.path();
    const TemporaryFile temporary(path);
    write_and_sync(temporary.path(), content);
    std::move(file_).replace_with(temporary.path());
    os::sync_name(path);
}

}  // namespace riposte
