// Internal: match.json, the settings and hashes that identify a match.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/tournament/results/sprt.hpp"
#include "bench/tournament/schedule.hpp"

namespace riposte::tournament {

/// Holds every setting that affects the games, by names such as "seed" and "engine 2 option.Hash".
/// An unused setting has no entry, so a later release can add settings and still resume old
/// folders.
class Manifest {
public:
    using Settings = std::map<std::string, std::string>;
    /// By "rules", "engine 1 program", or the name of a setting whose value is a file or folder.
    /// Empty for a match of format 1, which agrees with any hashes.
    using Hashes = std::map<std::string, std::string>;

    /// Throws an InputError if a required setting is missing or invalid.
    explicit Manifest(const Settings& settings, const Hashes& hashes = {});
    static Manifest from_json(std::string_view text);
    std::string json() const;

    const Settings& settings() const { return settings_; }
    const Hashes& hashes() const { return hashes_; }
    const std::string& variant() const { return settings_.at("variant"); }
    const std::vector<std::string>& engines() const { return engines_; }
    const std::optional<Sprt>& sprt() const { return sprt_; }
    Schedule schedule() const;

    /// The manifest of the whole match, if this is that of a shard.
    Manifest without_shard() const;
    /// This match extended by the extra games and engines of `wanted`. It never shrinks.
    Manifest extended_to(const Manifest& wanted) const;
    /// Describes the differences, as in "seed is '1' there, not '2'", where "there" is this
    /// manifest. Empty if there are none.
    std::string differences(const Manifest& other) const;
    /// Like `differences`, but ignores the history of extensions, which flags cannot state.
    std::string differences_from_flags(Manifest wanted) const;

private:
    std::vector<std::string> hash_differences(const Manifest& other) const;

    Settings settings_;
    Hashes hashes_;
    std::vector<std::string> engines_;
    /// The size before each addition of engines, and then the current size.
    std::vector<MatchSize> sizes_;
    Shard shard_;
    std::optional<Sprt> sprt_;
};

inline constexpr std::int64_t max_games = 100'000'000;

}  // namespace riposte::tournament
