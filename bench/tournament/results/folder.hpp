// Internal: creates, resumes and merges match folders.
#pragma once

#include <filesystem>
#include <vector>

#include "bench/support/durable_file.hpp"
#include "bench/support/output_file.hpp"
#include "bench/tournament/results/game_file.hpp"

namespace riposte::tournament {

/// Every failure throws an InputError and leaves a folder that can be resumed.
class MatchFolder {
public:
    /// Creates the folder, or loads its games. Throws if another run is using it, or if
    /// `check_folder` does.
    MatchFolder(const std::filesystem::path& path, const Manifest& manifest);

    const Standings& standings() const { return standings_; }

    void add(const StoredGame& game);
    /// Returns when the games would survive a power cut. They survive a kill without this.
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

/// Returns the manifest that the folder is to hold. Throws an InputError unless the folder is new
/// or holds the same match, possibly with fewer games or without its last engines. Also throws if
/// the match would replace a file that no match wrote.
Manifest check_folder(const std::filesystem::path& path, const Manifest& manifest);

/// Adds the shards' games to the folder `merged`, in order. A game in several shards is added once.
Standings merge_folders(const std::vector<std::filesystem::path>& shards,
                        const std::filesystem::path& merged);

}  // namespace riposte::tournament
