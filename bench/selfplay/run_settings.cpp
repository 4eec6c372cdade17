#include "bench/selfplay/run_settings.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "movegen/support/text.hpp"

namespace riposte::selfplay {
namespace {

/// Each `name=value` word, by its name.
std::map<std::string_view, std::string_view> settings_by_name(const FileHeader& header) {
    std::map<std::string_view, std::string_view> settings;
    for (const std::string_view word : split_words(header.settings)) {
        settings[word.substr(0, word.find('='))] = word;
    }
    return settings;
}

std::string describe_setting(std::string_view name, std::string_view found,
                             std::string_view wanted) {
    const auto shown = [name](std::string_view word) {
        return word.empty() ? fmt::format("no {}", name) : quote(word);
    };
    const std::string change = fmt::format("{} instead of {}", shown(found), shown(wanted));
    if (name == "program") return fmt::format("another build of Riposte ({})", change);
    return name == "network" ? fmt::format("another network ({})", change) : change;
}

}  // namespace

std::optional<std::string_view> find_setting(const FileHeader& header, std::string_view name) {
    const std::string_view word = settings_by_name(header)[name];
    if (word.size() <= name.size()) return std::nullopt;
    return word.substr(name.size() + 1);
}

std::string describe_differences(const FileHeader& found, const FileHeader& wanted) {
    if (found.variant != wanted.variant) {
        return fmt::format("the variant {} instead of {}", quote(found.variant),
                           quote(wanted.variant));
    }
    auto found_settings = settings_by_name(found);
    auto wanted_settings = settings_by_name(wanted);
    std::set<std::string_view> names;
    for (const auto& setting : found_settings) names.insert(setting.first);
    for (const auto& setting : wanted_settings) names.insert(setting.first);
    if (!has_program_hash(found) || !has_program_hash(wanted)) names.erase("program");

    std::vector<std::string> differences;
    for (const std::string_view name : names) {
        if (found_settings[name] == wanted_settings[name]) continue;
        differences.push_back(describe_setting(name, found_settings[name], wanted_settings[name]));
    }
    if (found.definition != wanted.definition) {
        differences.push_back(fmt::format(
            "other pieces or rules:\n{}",
            found.definition.empty() ? "those of the built-in variant" : trim(found.definition)));
    }
    return join(differences, ", ");
}

FileHeader without_shard(FileHeader header) {
    std::vector<std::string_view> words = split_words(header.settings);
    for (std::string_view& word : words) {
        if (word.starts_with("shard=")) word = "shard=1/1";
    }
    header.settings = join(words);
    return header;
}

bool has_program_hash(const FileHeader& header) {
    return settings_by_name(header).contains("program");
}

}  // namespace riposte::selfplay
