// Internal: the folder of a match: what it holds already, and what is added to it.
#pragma once

#include <filesystem>
#include <vector>

#include "bench/support/durable_file.hpp"
#include "bench/support/output_file.hpp"
#include "bench/tournament/results/game_file.hpp"

namespace riposte::tournament {

/// Whatever fails throws an InputError, and leaves a folder that can be resumed.
class Folder {
public:
    /// Creates it, or takes up the games in it. Refuses one that is in use, or as `check_folder`
    /// does.
    Folder(const std::filesystem::path& path, const Manifest& manifest);

    const Standings& standings() const { return standings_; }

    void add(const StoredGame& game);
    /// Returns once the games would survive a power cut. They survive our own death without it.
    void flush() { games_.flush(); }
    /// Brings summary.json and report.html up to date.
    void write_reports() const;

private:
    void load_games();

    std::filesystem::path path_;
    Journal games_;
    Standings standings_;
};

/// The files that a match writes in its folder.
Paths match_files(const std::filesystem::path& folder);

/// The match as the folder is to hold it. Throws an InputError unless the folder is new, or holds
/// this very match, perhaps with fewer games or without its last engines. It also throws if the
/// match would replace a file that no match wrote.
Manifest check_folder(const std::filesystem::path& path, const Manifest& manifest);

/// Adds the games of shards to the folder of their whole match, in order and each once.
Standings merge_folders(const std::vector<std::filesystem::path>& shards,
                        const std::filesystem::path& merged);

}  // namespace riposte::tournament
