// Internal: validates the flags of a match and turns them into settings.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/openings/book.hpp"
#include "bench/tournament/adjudication.hpp"
#include "bench/tournament/results/manifest.hpp"

namespace riposte::tournament {

/// Each flag's name, without its dashes, and its value. A later value overrides an earlier one.
using Flags = std::vector<KeyValue>;

struct MatchSettings {
    /// Reads the book and the user's variants. Throws an InputError that names the flag.
    explicit MatchSettings(const Flags& flags);

    Manifest manifest(const Manifest::Hashes& hashes) const;

    VariantPtr variant;
    std::vector<EngineSettings> engines;
    /// Games between every two opponents.
    std::int64_t games = 100;
    /// Only the first engine meets the others.
    bool is_gauntlet = false;
    std::uint64_t seed = 1;
    std::optional<Sprt> sprt;
    Shard shard;
    Adjudication adjudication;

    /// If true, the engines play the set-up themselves. Otherwise the openings come from the book,
    /// or are random.
    bool own_setup = false;
    std::optional<openings::Book> book;
    std::filesystem::path book_file;
    /// The piece pairs or match-ups to play. Empty means all.
    std::vector<std::string> setups;
    std::optional<int> plies;

    // These do not affect the games, so they may change when a match is resumed.
    std::filesystem::path folder;
    int concurrency = 1;
    std::optional<std::string> log_file;
};

}  // namespace riposte::tournament
