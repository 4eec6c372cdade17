#include "bench/tournament/input_hashes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <set>

#include "bench/support/content_hash.hpp"
#include "bench/tournament/results/folder.hpp"
#include "eval/tablebase/table_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

namespace fs = std::filesystem;

/// Tablebases can fill terabytes, so only this much of each end of a file in a folder is read.
constexpr std::uintmax_t sample_bytes = 1 << 20;

std::string hash_file_ends(const fs::path& path, std::uintmax_t size) {
    std::string ends(2 * sample_bytes, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(ends.data(), sample_bytes);
    file.seekg(static_cast<std::streamoff>(size - sample_bytes));
    file.read(ends.data() + sample_bytes, sample_bytes);
    return hash_text(ends + std::to_string(size));
}

/// Whether an option or flag of this name, such as "Debug Log File", is for a file that the engine
/// writes. Such a file changes in every run.
bool names_engine_output(std::string_view name) {
    std::string text;
    for (const char c : lowercase(name)) text += is_lower(c) ? c : ' ';
    const auto names_output = [](std::string_view word) {
        constexpr std::array kinds = {"logfile", "debugfile", "learnfile", "learningfile",
                                      "experiencefile"};
        return word == "log" ||
               std::ranges::any_of(kinds, [&](const char* kind) { return word.ends_with(kind); });
    };
    replace_all(text, " file", "file");
    return std::ranges::any_of(split_words(text), names_output);
}

}  // namespace

InputHashes::InputHashes(const MatchSettings& settings)
    : hashes_{{"rules", hash_rules(*settings.variant)}} {
    if (settings.log_file) logs_.emplace_back(*settings.log_file);
    for (const EngineSettings& engine : settings.engines) {
        logs_.emplace_back(engine.command.error_file);
    }
    int number = 0;
    for (const EngineSettings& engine : settings.engines) {
        ++number;
        for (const auto& [key, hash] : engine_hashes_[engine.name] = hash_engine(engine)) {
            hashes_[fmt::format("engine {} {}", number, key)] = hash;
        }
    }
}

Paths InputHashes::files() const {
    Paths files;
    for (const auto& entry : cache_) files.push_back(entry.first.first);
    return files;
}

void InputHashes::check_unchanged(const EngineSettings& engine) {
    const std::lock_guard lock(mutex_);
    Manifest::Hashes current = hash_engine(engine);
    for (const auto& [key, hash] : engine_hashes_.at(engine.name)) {
        if (current[key] == hash) continue;
        throw InputError(fmt::format(
            "its {} has changed during the match. Restore it to resume, or choose another --out",
            key == "program" ? key : "file in " + key));
    }
}

Manifest::Hashes InputHashes::hash_engine(const EngineSettings& engine) {
    const Command& command = engine.command;
    Manifest::Hashes hashes;
    const auto add_file = [&](const std::string& key, const fs::path& path) {
        if (std::error_code ignored; is_regular_file(path, ignored)) {
            hashes[key] = cached_hash(path);
        }
    };
    add_file("program", locate_program(command));

    // The real program is often an argument, as in "python3 engine.py".
    std::string_view flag;
    for (std::size_t i = 0; i < command.arguments.size(); ++i) {
        std::string_view value = command.arguments[i];
        std::error_code ignored;
        const bool is_assignment = value.find('=') != std::string_view::npos &&
                                   !exists(fs::path(command.directory) / value, ignored);
        if (value.starts_with('-') || is_assignment) {
            // "--weights FILE", "--weights=FILE" and "weights=FILE" all name a file.
            flag = value.substr(0, value.find('='));
            if (flag == value) continue;
            value.remove_prefix(flag.size() + 1);
        }
        if (!names_engine_output(flag) && !value.ends_with(".log")) {
            add_file(fmt::format("arg {}", i + 1), fs::path(command.directory) / value);
        }
        flag = {};
    }
    for (const KeyValue& option : engine.options) {
        if (const auto hash = hash_option(engine, option)) hashes["option." + option.key] = *hash;
    }
    return hashes;
}

std::optional<std::string> InputHashes::hash_option(const EngineSettings& engine,
                                                    const KeyValue& option) {
    const std::string_view value = trim(option.value);
    // The hash of the rules stands for the variant file.
    if (equals_ignoring_case(option.key, "VariantPath") || names_engine_output(option.key) ||
        value.ends_with(".log")) {
        return std::nullopt;
    }
    const bool is_own_tablebase =
        engine.command.program.empty() && equals_ignoring_case(option.key, "TablePath");

    // A value may also list several paths, as SyzygyPath does.
    const fs::path directory = engine.command.directory;
    std::error_code ignored;
    const std::vector<std::string_view> items = exists(directory / value, ignored)
                                                    ? std::vector{value}
                                                    : split(value, os::path_list_separator());
    std::string hashes;
    for (const std::string_view item : items) {
        if (item.empty()) continue;
        const fs::path path = directory / item;
        if (is_regular_file(path, ignored)) hashes += cached_hash(path);
        // A number such as that of Threads may happen to be the name of a folder of results.
        if (is_directory(path, ignored) && !to_integer(item)) {
            hashes += hash_folder(path, is_own_tablebase ? tablebase::table_extension : "");
        }
    }
    if (hashes.empty()) return std::nullopt;
    return items.size() == 1 ? hashes : hash_text(hashes);
}

std::string InputHashes::hash_folder(const fs::path& folder, std::string_view extension) {
    std::set<std::string> lines;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(
             folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const fs::path& path = entry->path();
        std::error_code ignored;
        if (is_ignored_in_folder(path)) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored) &&
                   lowercase(path.string()).ends_with(extension)) {
            lines.insert(path.lexically_relative(folder).generic_string() + " " +
                         cached_hash(path, true));
        }
    }
    return lines.empty() ? "" : hash_text(join(lines, "\n"));
}

bool InputHashes::is_ignored_in_folder(const fs::path& path) const {
    const auto is_this_file = [&](const fs::path& log) {
        return log.filename() == path.filename() && is_same_file(log, path);
    };
    return path.filename().string().starts_with('.') || path.extension() == ".log" ||
           path.extension() == ".part" || std::ranges::any_of(logs_, is_this_file) ||
           std::ranges::any_of(match_files(path.parent_path()), is_this_file);
}

std::string InputHashes::cached_hash(const fs::path& file, bool may_sample) {
    std::error_code ignored;
    const std::uintmax_t size = file_size(file, ignored);
    const fs::file_time_type modified = last_write_time(file, ignored);
    const bool is_sampled = may_sample && size > 2 * sample_bytes;
    CachedHash& cached = cache_[{file, is_sampled}];
    if (!cached.hash.empty() && cached.size == size && cached.modified == modified) {
        return cached.hash;
    }
    try {
        cached = {size, modified, is_sampled ? hash_file_ends(file, size) : hash_file(file)};
    } catch (const InputError&) {
        // A program may be executable but not readable. Then only its size can be compared.
        cached = {size, modified, hash_text(std::to_string(size))};
    }
    return cached.hash;
}

}  // namespace riposte::tournament
