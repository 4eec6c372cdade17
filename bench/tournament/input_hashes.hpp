// Internal: hashes of what a match depends on beside its flags: the rules and the engines' files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "bench/support/output_file.hpp"
#include "bench/tournament/settings.hpp"

namespace riposte::tournament {

class InputHashes {
public:
    /// Hashes the rules, each engine's program, and the files and folders that its options and
    /// arguments name.
    explicit InputHashes(const MatchSettings& settings);

    const Manifest::Hashes& hashes() const { return hashes_; }
    /// Every file that was hashed.
    Paths files() const;

    /// Throws an InputError if a file of this engine has changed since the constructor read it.
    /// Any thread may call it.
    void check_unchanged(const EngineSettings& engine);

private:
    struct CachedHash {
        std::uintmax_t size = 0;
        std::filesystem::file_time_type modified;
        std::string hash;
    };

    /// By "program", "arg 1" or "option.NAME". A value that names no file has no entry.
    Manifest::Hashes hash_engine(const EngineSettings& engine);
    std::optional<std::string> hash_option(const EngineSettings& engine, const KeyValue& option);
    /// Empty if the folder has no file that counts. An empty `extension` allows any.
    std::string hash_folder(const std::filesystem::path& folder, std::string_view extension);
    /// Hidden files, logs and the files of matches are no input of an engine.
    bool is_ignored_in_folder(const std::filesystem::path& path) const;
    /// Reads the file again only if its size or its time has changed.
    std::string cached_hash(const std::filesystem::path& file, bool may_sample = false);

    /// The --log and stderr files, which may lie in a folder that an option names.
    Paths logs_;
    std::mutex mutex_;
    std::map<std::pair<std::filesystem::path, bool>, CachedHash> cache_;
    /// By engine name.
    std::map<std::string, Manifest::Hashes> engine_hashes_;
    Manifest::Hashes hashes_;
};

}  // namespace riposte::tournament
