#include "bench/support/durable_file.hpp"

#include <functional>
#include <optional>

#include "engine/os/failure.hpp"
#include "movegen/support/error.hpp"

namespace riposte {
namespace {

/// Writes a draft beside the file, for `publish` to move into place.
void replace_by_draft(const std::filesystem::path& path, std::string_view content,
                      const std::function<void(const std::filesystem::path&)>& publish) {
    const std::filesystem::path draft = path.string() + ".part";
    std::optional<os::File> file(draft);
    try {
        file->truncate(0);
        file->append(content);
        file->sync();
        file.reset();
        publish(draft);
    } catch (const InputError&) {
        file.reset();
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw;
    }
    os::sync_name(path);
}

}  // namespace

void create_folder(const std::filesystem::path& path) {
    std::error_code error;
    if (path.empty() || is_directory(path, error)) return;
    // A drive that does not exist is its own parent.
    if (path.has_relative_path()) create_folder(path.parent_path());
    create_directory(path, error);
    if (error) os::fail_to("create the folder " + path.string(), error);
    os::sync_name(path);
}

void replace_file(const std::filesystem::path& path, std::string_view content) {
    replace_by_draft(path, content, [&](const auto& draft) { os::move_file(draft, path); });
}

Journal::Journal(const std::filesystem::path& path) : file_(path) {
    if (!file_.try_lock()) {
        throw InputError(path.string() + " is in use by a run that has not ended");
    }
    if (is_regular_file(path)) os::sync_name(path);
}

void Journal::append(std::string_view text) {
    const std::lock_guard lock(appending_);
    const std::uintmax_t size = file_.size();
    try {
        file_.append(text);
    } catch (const InputError&) {
        if (file_.size() > size) file_.truncate(size);
        throw;
    }
}

void Journal::replace(std::string_view content) && {
    replace_by_draft(file_.path(), content,
                     [this](const auto& draft) { std::move(file_).yield_name_to(draft); });
}

}  // namespace riposte
