#include "movegen/variants/ini_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/text.hpp"

namespace riposte {
namespace {

constexpr std::size_t max_variants = 1000;
constexpr std::size_t max_keys = 200;

std::string_view without_comment(std::string_view text) {
    return trim(text.substr(0, text.find_first_of("#;")));
}

IniSection parse_heading(int line, std::string_view text) {
    const std::string_view heading = without_comment(text);
    const auto names = split(heading.substr(1, heading.size() - 2), ':');
    if (!heading.ends_with(']') || names.size() > 2 ||
        (names.size() == 2 && trim(names[1]).empty())) {
        throw InputError(fmt::format("expected [name] or [name:parent], not {}", quote(heading)));
    }
    // Both protocols list the names, and would misread a space, a comma or a quote.
    const std::string_view name = trim(names[0]);
    const auto is_plain = [](char c) {
        return is_lower(to_lower(c)) || is_digit(c) || c == '-' || c == '_';
    };
    if (name.empty() || !std::all_of(name.begin(), name.end(), is_plain)) {
        throw InputError(fmt::format("a variant's name is made of letters, digits, - and _, not {}",
                                     quote(name)));
    }
    return {line, name, names.size() == 2 ? trim(names[1]) : "", text};
}

std::string_view unquoted(std::string_view value) {
    const bool is_quoted = value.size() >= 2 && value.front() == value.back() &&
                           (value.front() == '"' || value.front() == '\'');
    return is_quoted ? trim(value.substr(1, value.size() - 2)) : value;
}

IniEntry parse_entry(int line, std::string_view text) {
    const std::string_view content = without_comment(text);
    const std::size_t equals = content.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(fmt::format("expected key = value, not {}", quote(content)));
    }
    return {line, trim(content.substr(0, equals)), unquoted(trim(content.substr(equals + 1))),
            text};
}

void add_entry(IniSection& section, const IniEntry& entry) {
    if (entry.value.empty()) throw InputError(fmt::format("{} has no value", quote(entry.key)));
    // Some files empty a list before they fill it.
    std::erase_if(section.entries, [&entry](const IniEntry& earlier) {
        return equals_ignoring_case(earlier.key, entry.key) && earlier.value == "-";
    });
    for (const IniEntry& earlier : section.entries) {
        if (equals_ignoring_case(earlier.key, entry.key)) {
            throw InputError(
                fmt::format("{} was already set on line {}", quote(entry.key), earlier.line));
        }
    }
    if (section.entries.size() == max_keys) {
        throw InputError(fmt::format("a variant may have at most {} keys", max_keys));
    }
    section.entries.push_back(entry);
}

}  // namespace

std::vector<IniSection> parse_ini(std::string_view text, bool (*is_ignored)(std::string_view key)) {
    std::vector<IniSection> sections;
    int line = 0;
    for (std::string_view whole : split(text, '\n')) {
        ++line;
        if (whole.ends_with('\r')) whole.remove_suffix(1);
        const std::string_view content = without_comment(whole);
        if (content.empty()) continue;
        const bool is_heading = content.starts_with('[');
        if (is_heading && sections.size() == max_variants) {
            throw InputError(
                fmt::format("line {}: a file may have at most {} variants", line, max_variants));
        }
        if (is_heading) sections.push_back({line, content});
        try {
            on_line(line, [&] {
                if (is_heading) {
                    sections.back() = parse_heading(line, whole);
                    return;
                }
                const IniEntry entry = parse_entry(line, whole);
                if (sections.empty()) {
                    throw InputError("a heading such as [name:chess] must come first");
                }
                if (!is_ignored(entry.key)) add_entry(sections.back(), entry);
            });
        } catch (const InputError& error) {
            if (sections.empty()) throw;
            if (sections.back().error.empty()) sections.back().error = error.what();
        }
    }
    return sections;
}

}  // namespace riposte
