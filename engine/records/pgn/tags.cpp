#include "engine/records/pgn/tags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {

bool Tag::is_named(std::string_view wanted) const { return equals_ignoring_case(name, wanted); }

std::optional<std::string> find_tag(const Tags& tags, std::string_view name) {
    for (const Tag& tag : tags) {
        if (tag.is_named(name)) return tag.value;
    }
    return std::nullopt;
}

void set_tag(Tags& tags, std::string_view name, std::string_view value) {
    const auto found =
        std::find_if(tags.begin(), tags.end(), [&](const Tag& tag) { return tag.is_named(name); });
    (found == tags.end() ? tags.emplace_back(Tag{std::string(name), ""}) : *found).value = value;
}

bool is_derived_tag(std::string_view name) {
    constexpr std::array<std::string_view, 7> derived = {
        "Result", "Variant", "VariantMen", "Chess960", "CheckForfeitsGate", "SetUp", "FEN"};
    return std::any_of(derived.begin(), derived.end(),
                       [&](std::string_view each) { return equals_ignoring_case(each, name); });
}

bool is_valid_tag_name(std::string_view name) {
    const auto is_alphanumeric = [](char c) { return is_upper(c) || is_lower(c) || is_digit(c); };
    return !name.empty() && is_alphanumeric(name.front()) &&
           std::all_of(name.begin(), name.end(), [&](char c) {
               return is_alphanumeric(c) ||
                      std::string_view("_+#=:-").find(c) != std::string_view::npos;
           });
}

std::optional<Tag> take_tag(std::string_view& line) {
    const std::size_t opening_quote = std::min(line.find('"'), line.size());
    Tag tag{std::string(trim(line.substr(1, opening_quote - 1))), ""};
    if (tag.name.empty() || std::any_of(tag.name.begin(), tag.name.end(), is_space)) {
        return std::nullopt;
    }
    for (std::size_t at = opening_quote + 1; at < line.size(); ++at) {
        const std::string_view after = line.substr(at + 1);
        // Many programs do not escape inner quotes, so only a quote before "]" ends the value.
        if (line[at] == '"' && trim(after).starts_with(']')) {
            line.remove_prefix(line.find(']', at) + 1);
            return tag;
        }
        if (line[at] == '\\' && (after.starts_with('"') || after.starts_with('\\'))) ++at;
        tag.value += line[at];
    }
    return std::nullopt;
}

std::optional<Tag> read_malformed_tag(std::string_view text) {
    text.remove_prefix(1);
    if (text.ends_with(']')) text.remove_suffix(1);
    text = trim(text);
    const std::string_view name = text.substr(0, text.find_first_of(" \t\""));
    std::string_view value = trim(text.substr(name.size()));
    // In [White Elo "2000"], the name has a space and is not White.
    const std::size_t first_quote = value.find('"');
    if (!is_valid_tag_name(name) || (first_quote != 0 && first_quote < value.rfind('"'))) {
        return std::nullopt;
    }
    for (const std::string_view mark : {"\"", "'", "“", "”", "„", "‘", "’"}) {
        if (value.starts_with(mark)) value.remove_prefix(mark.size());
        if (value.ends_with(mark)) value.remove_suffix(mark.size());
    }
    return Tag{std::string(name), std::string(value)};
}

std::string tag_line(const Tag& tag) {
    if (!is_valid_tag_name(tag.name)) {
        throw InputError(fmt::format("{} cannot name a PGN tag", quote(tag.name)));
    }
    std::string line = '[' + tag.name + " \"";
    for (const char c : tag.value) {
        if (c == '"' || c == '\\') line += '\\';
        line += is_control(c) ? ' ' : c;
    }
    line += "\"]";
    if (line.size() > max_tag_length) {
        throw InputError(
            fmt::format("the {} tag would have more than {} bytes", tag.name, max_tag_length));
    }
    return line + '\n';
}

}  // namespace riposte::pgn
