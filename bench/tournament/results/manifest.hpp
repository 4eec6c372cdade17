// Internal: what a match is, as match.json records it, so that no two are ever mixed.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/tournament/results/sprt.hpp"
#include "bench/tournament/schedule.hpp"

namespace riposte::tournament {

/// Every setting that bears on the games, by name: "seed", "engine 2 option.Hash". One that is
/// not in use has no entry, so that a later release can add settings and still resume.
class Manifest {
public:
    using Settings = std::map<std::string, std::string>;
    /// By "rules", "engine 1 program", or the name of a setting whose value is a file or folder.
    /// Empty for a match of format 1, which agrees with any hashes.
    using Hashes = std::map<std::string, std::string>;

    /// Throws an InputError if what every match has is missing or bad.
    explicit Manifest(const Settings& settings, const Hashes& hashes = {});
    static Manifest from_json(std::string_view text);
    std::string json() const;

    const Settings& settings() const { return settings_; }
    const Hashes& hashes() const { return hashes_; }
    const std::string& variant() const { return settings_.at("variant"); }
    const std::vector<std::string>& engines() const { return engines_; }
    const std::optional<Sprt>& sprt() const { return sprt_; }
    Schedule schedule() const;

    /// The whole match that this may be a shard of.
    Manifest without_shard() const;
    /// This match with the games and the further engines of `wanted`, if those are no fewer.
    Manifest extended_to(const Manifest& wanted) const;
    /// Such as "seed is '1' there, not '2'", with this as "there". Empty if they agree.
    std::string differences(const Manifest& other) const;
    /// The same, but `wanted` need not know how the match came to its size.
    std::string differences_from_flags(Manifest wanted) const;

private:
    std::vector<std::string> hash_differences(const Manifest& other) const;

    Settings settings_;
    Hashes hashes_;
    std::vector<std::string> engines_;
    /// The last is the present one.
    std::vector<MatchSize> sizes_;
    Shard shard_;
    std::optional<Sprt> sprt_;
};

inline constexpr std::int64_t max_games = 100'000'000;

}  // namespace riposte::tournament
