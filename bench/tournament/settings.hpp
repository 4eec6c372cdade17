// Internal: the flags of a match, checked against each other and turned into settings.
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

/// Each flag's name, without its dashes, and its value, where a later one overrides.
using Flags = std::vector<KeyValue>;

struct MatchSettings {
    /// Reads the book and the user's variants. Throws an InputError that names the flag.
    explicit MatchSettings(const Flags& flags);

    Manifest manifest(const Manifest::Hashes& hashes) const;

    VariantPtr variant;
    std::vector<EngineSettings> engines;
    /// For every two engines.
    std::int64_t games = 100;
    /// Only the first engine meets the others.
    bool is_gauntlet = false;
    std::uint64_t seed = 1;
    std::optional<Sprt> sprt;
    Shard shard;
    Adjudication adjudication;

    /// Games start before the set-up. Otherwise they start from the book, or else at random.
    bool own_setup = false;
    std::optional<openings::Book> book;
    std::filesystem::path book_file;
    /// Empty for all.
    std::vector<std::string> setups;
    std::optional<int> plies;

    // These have no bearing on the games, and so may change when a match is resumed.
    std::filesystem::path folder;
    int concurrency = 1;
    std::optional<std::string> log_file;
};

}  // namespace riposte::tournament
