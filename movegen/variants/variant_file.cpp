#include "movegen/variants/variant_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "movegen/game/game.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/support/text_file.hpp"
#include "movegen/variants/variant_keys.hpp"

namespace riposte {
namespace {

constexpr std::size_t max_variants = 1000;
constexpr std::size_t max_keys = 200;

struct IniEntry {
    int line;
    /// As the file spells it.
    std::string_view key;
    std::string_view value;
};

struct IniSection {
    int line;
    std::string_view name;
    std::string_view parent;
    std::vector<IniEntry> entries = {};
    /// The first line that could not be read, and why.
    std::string fault = {};
};

/// Runs `action`, and names `line` in any error.
template <class Action>
auto on_line(int line, Action action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError(fmt::format("line {}: {}", line, error.what()));
    }
}

IniSection parse_heading(int line, std::string_view text) {
    const auto names = split(text.substr(1, text.size() - 2), ':');
    if (!text.ends_with(']') || names.size() > 2) {
        throw InputError(fmt::format("expected [name] or [name:parent], not {}", quote(text)));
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
    return {line, name, names.size() == 2 ? trim(names[1]) : "chess"};
}

std::string_view unquoted(std::string_view value) {
    const bool is_quoted = value.size() >= 2 && value.front() == value.back() &&
                           (value.front() == '"' || value.front() == '\'');
    return is_quoted ? trim(value.substr(1, value.size() - 2)) : value;
}

void add_entry(std::vector<IniSection>& sections, int line, std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(fmt::format("expected key = value, not {}", quote(text)));
    }
    if (sections.empty()) throw InputError("a heading such as [name:chess] must come first");
    const IniEntry entry{line, trim(text.substr(0, equals)),
                         unquoted(trim(text.substr(equals + 1)))};
    if (has_no_bearing_on_rules(entry.key)) return;
    if (entry.value.empty()) throw InputError(fmt::format("{} has no value", quote(entry.key)));
    // Some files empty a list before they fill it.
    std::erase_if(sections.back().entries, [&entry](const IniEntry& earlier) {
        return equals_in_any_case(earlier.key, entry.key) && earlier.value == "-";
    });
    for (const IniEntry& earlier : sections.back().entries) {
        if (lowercase(earlier.key) == lowercase(entry.key)) {
            throw InputError(
                fmt::format("{} was already set on line {}", quote(entry.key), earlier.line));
        }
    }
    if (sections.back().entries.size() == max_keys) {
        throw InputError(fmt::format("a variant may have at most {} keys", max_keys));
    }
    sections.back().entries.push_back(entry);
}

std::vector<IniSection> parse_sections(std::string_view text) {
    std::vector<IniSection> sections;
    int line = 0;
    for (const std::string_view whole : split(text, '\n')) {
        const std::string_view content = trim(whole.substr(0, whole.find_first_of("#;")));
        ++line;
        const bool is_heading = content.starts_with('[');
        if (is_heading && sections.size() == max_variants) {
            throw InputError(
                fmt::format("line {}: a file may have at most {} variants", line, max_variants));
        }
        if (is_heading) sections.push_back({line, content, ""});
        try {
            on_line(line, [&] {
                if (is_heading) {
                    sections.back() = parse_heading(line, content);
                } else if (!content.empty()) {
                    add_entry(sections, line, content);
                }
            });
        } catch (const InputError& error) {
            if (sections.empty()) throw;
            if (sections.back().fault.empty()) sections.back().fault = error.what();
        }
    }
    return sections;
}

/// The order of lines must not matter: pieces come before the rules that name them, and a rule for
/// one colour beats the rule for both.
int stage_of(const IniEntry& entry) {
    const std::string key = lowercase(entry.key);
    if (VariantDraft::is_piece_key(key)) return 0;
    return key.ends_with("white") || key.ends_with("black") ? 2 : 1;
}

std::string text_of(const IniSection& section) {
    std::string text = fmt::format("[{}:{}]\n", section.name, section.parent);
    for (const IniEntry& entry : section.entries) {
        text += fmt::format("{} = {}\n", entry.key, entry.value);
    }
    return text;
}

Variant define(VariantDraft& draft, IniSection section) {
    draft.rules.name = lowercase(section.name);
    draft.rules.definition += text_of(section);
    std::stable_sort(section.entries.begin(), section.entries.end(),
                     [](const IniEntry& first, const IniEntry& second) {
                         return stage_of(first) < stage_of(second);
                     });
    for (const IniEntry& entry : section.entries) {
        if (stage_of(entry) == 0) draft.release_letter(lowercase(entry.key));
    }
    int fen_line = section.line;
    for (const IniEntry& entry : section.entries) {
        const std::string key = lowercase(entry.key);
        if (key == "startfen") fen_line = entry.line;
        on_line(entry.line, [&] {
            if (VariantDraft::is_piece_key(key)) {
                draft.set_piece(key, entry.value);
            } else {
                apply_rule(draft, entry.key, entry.value);
            }
        });
    }
    Variant variant = on_line(section.line, [&] { return draft.build(); });
    on_line(fen_line, [&] { return Game(std::make_shared<const Variant>(variant)); });
    return variant;
}

/// The variants of the file, as later ones may inherit them.
using Definitions = std::map<std::string, VariantDraft>;

void add_section(const IniSection& section, Definitions& definitions, VariantCatalog& catalog) {
    if (!section.fault.empty()) throw InputError(section.fault);
    VariantDraft draft = on_line(section.line, [&] {
        for (const VariantCatalog::Reject& reject : catalog.rejects()) {
            if (!equals_in_any_case(reject.name, section.parent)) continue;
            throw InputError(fmt::format("its parent {} is left out", quote(section.parent)));
        }
        const VariantPtr parent = catalog.find(section.parent);
        const auto own = definitions.find(parent->name);
        return own == definitions.end() ? VariantDraft(*parent) : own->second.child();
    });
    Variant variant = define(draft, section);
    on_line(section.line, [&] { catalog.add(std::move(variant)); });
    definitions.emplace(lowercase(section.name), std::move(draft));
}

}  // namespace

VariantCatalog parse_variants(std::string_view text) {
    const std::vector<IniSection> sections = parse_sections(text);
    if (sections.empty()) throw InputError("it defines no variant");
    VariantCatalog catalog;
    Definitions definitions;
    std::string first_fault;
    for (const IniSection& section : sections) {
        try {
            add_section(section, definitions, catalog);
        } catch (const InputError& error) {
            // Of two sections with one name, neither is the clear choice.
            if (definitions.contains(lowercase(section.name))) throw;
            if (first_fault.empty()) first_fault = error.what();
            catalog.add_reject(
                {std::string(section.name), fmt::format("the variant file's {} is left out: {}",
                                                        quote(section.name), error.what())});
        }
    }
    if (definitions.empty()) throw InputError(first_fault);
    return catalog;
}

VariantCatalog load_variants(const std::filesystem::path& path) {
    if (path.empty()) return {};
    const std::string text = read_text_file(path);
    try {
        return parse_variants(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", quote(path.string()), error.what()));
    }
}

}  // namespace riposte
