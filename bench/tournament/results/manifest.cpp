#include "bench/tournament/results/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

constexpr int manifest_format = 2;

std::optional<std::string> setting_in(const Manifest::Settings& settings, const std::string& name) {
    const auto found = settings.find(name);
    return found == settings.end() ? std::nullopt : std::optional(found->second);
}

/// The value, such as "2x100,3x100", lists engines and games before each addition of engines.
constexpr const char* sizes_key = "grown from";

std::vector<MatchSize> parse_sizes(std::string_view text) {
    std::vector<MatchSize> sizes;
    if (text.empty()) return sizes;
    for (const std::string_view item : split(text, ',')) {
        const std::vector<std::string_view> numbers = split(item, 'x');
        sizes.push_back({static_cast<int>(parse_integer(numbers.front(), sizes_key, 2, max_games)),
                         parse_integer(numbers.back(), sizes_key, 1, max_games)});
    }
    return sizes;
}

}  // namespace

Manifest::Manifest(const Settings& settings, const Hashes& hashes) {
    // JSON must be UTF-8, but a path or a name may not be.
    for (const auto& [name, value] : settings) settings_[decode_text(name)] = decode_text(value);
    for (const auto& [name, hash] : hashes) hashes_[decode_text(name)] = hash;
    while (const auto name =
               setting_in(settings_, fmt::format("engine {} name", engines_.size() + 1))) {
        engines_.push_back(*name);
    }
    if (engines_.size() < 2 || !settings_.contains("variant")) {
        throw InputError("a match needs a variant and two engines");
    }
    sizes_ = parse_sizes(setting_in(settings_, sizes_key).value_or(""));
    sizes_.push_back(
        {static_cast<int>(engines_.size()),
         parse_integer(setting_in(settings_, "games").value_or(""), "games", 1, max_games)});
    const auto shrinks = [](const MatchSize& before, const MatchSize& after) {
        return after.engines <= before.engines || after.games < before.games;
    };
    if (std::adjacent_find(sizes_.begin(), sizes_.end(), shrinks) != sizes_.end()) {
        throw InputError(fmt::format("'{}' must list smaller matches, in order", sizes_key));
    }
    if (const auto text = setting_in(settings_, "shard")) shard_ = Shard::parse(*text);
    if (const auto text = setting_in(settings_, "sprt")) sprt_ = Sprt::parse(*text);
}

Manifest Manifest::from_json(std::string_view text) {
    try {
        // Our files nest two levels deep. Without a limit, the parser's result could overflow the
        // stack.
        const auto shallow = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
            return depth <= 2;
        };
        const nlohmann::json root = nlohmann::json::parse(text, shallow);
        const int format = root.at("format");
        if (format < 1 || format > manifest_format) {
            throw InputError(fmt::format("format {} needs a later release of Riposte", format));
        }
        return Manifest(root.at("settings").get<Settings>(),
                        format == 1 ? Hashes() : root.at("hashes").get<Hashes>());
    } catch (const nlohmann::json::exception& error) {
        throw InputError(fmt::format("not the settings of a match: {}", error.what()));
    }
}

std::string Manifest::json() const {
    const nlohmann::json root = {
        {"format", manifest_format}, {"settings", settings_}, {"hashes", hashes_}};
    return root.dump(2) + "\n";
}

Schedule Manifest::schedule() const { return {sizes_, settings_.contains("gauntlet"), shard_}; }

Manifest Manifest::extended_to(const Manifest& wanted) const {
    const MatchSize current = sizes_.back();
    const MatchSize target = wanted.sizes_.back();
    Settings extended = settings_;
    extended["games"] = std::to_string(std::max(current.games, target.games));
    Hashes hashes = hashes_.empty() ? wanted.hashes_ : hashes_;
    if (target.engines <= current.engines) return Manifest(extended, hashes);

    for (int engine = current.engines + 1; engine <= target.engines; ++engine) {
        const std::string prefix = fmt::format("engine {} ", engine);
        for (const auto& entry : wanted.settings_) {
            if (entry.first.starts_with(prefix)) extended.insert(entry);
        }
        for (const auto& entry : wanted.hashes_) {
            if (entry.first.starts_with(prefix)) hashes.insert(entry);
        }
    }
    // Between two engines, a gauntlet is a round robin.
    if (current.engines == 2 && wanted.settings_.contains("gauntlet"))
        extended["gauntlet"] = "true";
    std::string& sizes = extended[sizes_key];
    sizes += fmt::format("{}{}x{}", sizes.empty() ? "" : ",", current.engines, current.games);
    return Manifest(extended, hashes);
}

std::string Manifest::differences_from_flags(Manifest wanted) const {
    if (const auto sizes = setting_in(settings_, sizes_key)) {
        wanted.settings_.emplace(sizes_key, *sizes);
    }
    return differences(wanted);
}

Manifest Manifest::without_shard() const {
    Settings settings = settings_;
    settings.erase("shard");
    return Manifest(settings, hashes_);
}

std::string Manifest::differences(const Manifest& other) const {
    Settings either = settings_;
    either.insert(other.settings_.begin(), other.settings_.end());
    std::vector<std::string> found = hash_differences(other);
    for (const auto& entry : either) {
        const auto there = setting_in(settings_, entry.first);
        const auto here = setting_in(other.settings_, entry.first);
        if (there == here) continue;
        found.push_back(fmt::format("{} is {} there, not {}", entry.first,
                                    there ? quote(*there) : "unset",
                                    here ? quote(*here) : "unset"));
    }
    return join(found, "; ");
}

std::vector<std::string> Manifest::hash_differences(const Manifest& other) const {
    std::vector<std::string> found;
    if (hashes_.empty() || other.hashes_.empty()) return found;
    const auto differ = [&](const std::string& key) {
        const auto there = setting_in(hashes_, key);
        const auto here = setting_in(other.hashes_, key);
        // An option's file counts as changed if it has appeared or gone, since an engine may play
        // on without it. An argument that names a file only now is the engine's own output.
        const bool is_option = key.find(" option.") != std::string::npos;
        return there != here && (is_option || (there && here));
    };
    if (differ("rules")) found.push_back(fmt::format("the rules of {} differ", variant()));
    for (std::size_t i = 0; i < engines_.size(); ++i) {
        if (!differ(fmt::format("engine {} program", i + 1))) continue;
        found.push_back(fmt::format("the program of engine {} ({}) differs", i + 1, engines_[i]));
    }
    for (const auto& [name, value] : settings_) {
        if (setting_in(other.settings_, name) != value || !differ(name)) continue;
        found.push_back(fmt::format("the content of {} ({}) differs", value, name));
    }
    return found;
}

}  // namespace riposte::tournament
