#include "bench/tournament/results/folder.hpp"

#include <fmt/format.h>

#include "bench/tournament/results/report.hpp"
#include "bench/tournament/results/summary.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"

namespace riposte::tournament {
namespace {

constexpr std::string_view manifest_name = "match.json";
constexpr std::string_view games_name = "games.pgn";
constexpr std::string_view summary_name = "summary.json";
constexpr std::string_view report_name = "report.html";

Manifest read_manifest(const std::filesystem::path& folder) {
    const std::filesystem::path path = folder / manifest_name;
    const std::string text = read_text_file(path);
    try {
        return Manifest::from_json(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
}

/// The manifest of the whole match. Throws an InputError if the shards are of different matches.
Manifest common_manifest(const std::vector<std::filesystem::path>& shards) {
    std::filesystem::path reference = shards.at(0);
    Manifest common = read_manifest(reference).without_shard();
    for (const std::filesystem::path& shard : shards) {
        const Manifest manifest = read_manifest(shard).without_shard();
        if (const std::string differences = manifest.differences(common); !differences.empty()) {
            throw InputError(fmt::format("{} is not of the same match as {}: {}", shard.string(),
                                         reference.string(), differences));
        }
        // A shard of format 1 agrees with any hashes, so the first shard with hashes is the
        // reference.
        if (common.hashes().empty()) {
            common = manifest;
            reference = shard;
        }
    }
    return common;
}

Journal open_games(const std::filesystem::path& folder, const Manifest& manifest) {
    check_folder(folder, manifest);
    create_folder(folder);
    return Journal(folder / games_name);
}

}  // namespace

Paths match_files(const std::filesystem::path& folder) {
    return {folder / manifest_name, folder / games_name, folder / summary_name,
            folder / report_name};
}

Manifest check_folder(const std::filesystem::path& path, const Manifest& manifest) {
    check_output(path / summary_name, summary_format);
    check_output(path / report_name, report_format);
    std::error_code error;
    if (std::filesystem::exists(path / manifest_name, error)) {
        Manifest extended = read_manifest(path).extended_to(manifest);
        const std::string differences = extended.differences_from_flags(manifest);
        if (differences.empty()) return extended;
        throw InputError(
            fmt::format("{} holds a match with other settings: {}. Restore those to "
                        "resume it, or choose another --out",
                        path.string(), differences));
    }
    if (std::filesystem::file_size(path / games_name, error) > 0 && !error) {
        throw InputError(fmt::format("{} holds {} but no {}; choose another --out", path.string(),
                                     games_name, manifest_name));
    }
    return manifest;
}

MatchFolder::MatchFolder(const std::filesystem::path& path, const Manifest& manifest)
    : path_(path),
      games_(open_games(path, manifest)),
      // Checked again, now that the lock keeps other runs out.
      standings_(check_folder(path, manifest)) {
    load_games();
    const Manifest& current = standings_.manifest();
    if (exists(path / manifest_name)) {
        const Manifest stored = read_manifest(path);
        // A finished match of format 1 gets no hashes, since today's engines played none of it.
        const bool gains_hashes = stored.hashes() != current.hashes() && !standings_.is_finished();
        if (stored.settings() == current.settings() && !gains_hashes) return;
    }
    replace_file(path / manifest_name, current.json());
}

void MatchFolder::load_games() {
    const std::filesystem::path path = path_ / games_name;
    if (!std::filesystem::is_regular_file(path)) return;
    GameFileReader reader(path, standings_.manifest());
    while (const auto game = reader.next()) {
        if (standings_.has(game->result.index)) {
            throw InputError(
                fmt::format("{} holds GameNumber {} twice", path.string(), game->result.index + 1));
        }
        standings_.add(game->result);
    }
    // Drops a partly written last game, and restores the blank line before it.
    games_.truncate(reader.offset());
    if (reader.offset() > 0) games_.append("\n");
}

void MatchFolder::add(const StoredGame& game) {
    games_.append(game.text);
    standings_.add(game.result);
}

void MatchFolder::write_reports() const {
    write_output(path_ / summary_name, summary_format, summary_json(standings_));
    write_output(path_ / report_name, report_format, report_html(standings_));
}

Standings merge_folders(const std::vector<std::filesystem::path>& shards,
                        const std::filesystem::path& merged) {
    struct GameLocation {
        std::size_t shard;
        std::uintmax_t offset;
    };
    const Manifest manifest = common_manifest(shards);
    std::map<GameIndex, GameLocation> locations;
    for (std::size_t shard = 0; shard < shards.size(); ++shard) {
        GameFileReader reader(shards[shard] / games_name, manifest);
        for (GameLocation location{shard, 0}; const auto game = reader.next();
             location.offset = reader.offset()) {
            locations.emplace(game->result.index, location);
        }
    }

    if (const std::string differences = check_folder(merged, manifest).differences(manifest);
        !differences.empty()) {
        throw InputError(fmt::format("{} was extended in different steps than the shards: {}",
                                     merged.string(), differences));
    }
    MatchFolder folder(merged, manifest);
    for (const auto& [index, location] : locations) {
        if (folder.standings().has(index)) continue;
        // Opened for each game, since there may be more shards than the limit on open files.
        GameFileReader reader(shards[location.shard] / games_name, manifest);
        reader.seek(location.offset);
        const std::optional<StoredGame> game = reader.next();
        if (!game || game->result.index != index) {
            throw InputError(shards[location.shard].string() +
                             " changed while it was being merged");
        }
        folder.add(*game);
    }
    folder.flush();
    folder.write_reports();
    return folder.standings();
}

}  // namespace riposte::tournament
