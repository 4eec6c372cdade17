#include "movegen/variant_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "movegen/game.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/support/text_file.hpp"
#include "movegen/variant_draft.hpp"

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
    if (entry.value.empty()) throw InputError(fmt::format("{} has no value", quote(entry.key)));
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
        on_line(++line, [&] {
            if (content.starts_with('[')) {
                if (sections.size() == max_variants) {
                    throw InputError(
                        fmt::format("a file may have at most {} variants", max_variants));
                }
                sections.push_back(parse_heading(line, content));
            } else if (!content.empty()) {
                add_entry(sections, line, content);
            }
        });
    }
    return sections;
}

/// A variant of the file, as a later one may inherit it.
struct Definition {
    VariantDraft draft;
    std::string start_fen;
    bool chess960;
};

bool parse_flag(const IniEntry& entry) {
    const std::string value = lowercase(entry.value);
    if (value != "true" && value != "false") {
        throw InputError(
            fmt::format("{} must be true or false, not {}", entry.key, quote(entry.value)));
    }
    return value == "true";
}

void apply_rule(Definition& definition, const IniEntry& entry) {
    const std::string key = lowercase(entry.key);
    if (key == "startfen") {
        definition.start_fen = join(split_words(entry.value));
    } else if (key == "promotionpiecetypes") {
        for (const Color color : colors) definition.draft.set_promotions(color, entry.value);
    } else if (key == "promotionpiecetypeswhite") {
        definition.draft.set_promotions(white, entry.value);
    } else if (key == "promotionpiecetypesblack") {
        definition.draft.set_promotions(black, entry.value);
    } else if (key == "musketeerpiecetypes") {
        definition.draft.set_musketeers(entry.value);
    } else if (key == "chess960") {
        definition.chess960 = parse_flag(entry);
    } else if (key == "castling") {
        if (!parse_flag(entry)) {
            throw InputError("castling = false is not supported: give startFen no castling rights");
        }
    } else if (key == "maxrank" || key == "maxfile") {
        if (entry.value != "8" && (key == "maxrank" || lowercase(entry.value) != "h")) {
            throw InputError("only boards of 8 by 8 squares are supported");
        }
    } else {
        throw InputError(fmt::format("the key {} is not supported", quote(entry.key)));
    }
}

/// The order of lines must not matter: pieces come before the rules that name them, and a rule for
/// one colour beats the rule for both.
int stage_of(const IniEntry& entry) {
    const std::string key = lowercase(entry.key);
    if (VariantDraft::is_piece_key(key)) return 0;
    return key.ends_with("white") || key.ends_with("black") ? 2 : 1;
}

Variant define(Definition& definition, IniSection section) {
    std::stable_sort(section.entries.begin(), section.entries.end(),
                     [](const IniEntry& first, const IniEntry& second) {
                         return stage_of(first) < stage_of(second);
                     });
    for (const IniEntry& entry : section.entries) {
        if (stage_of(entry) == 0) definition.draft.release_letter(lowercase(entry.key));
    }
    int fen_line = section.line;
    for (const IniEntry& entry : section.entries) {
        const std::string key = lowercase(entry.key);
        if (key == "startfen") fen_line = entry.line;
        on_line(entry.line, [&] {
            if (VariantDraft::is_piece_key(key)) {
                definition.draft.set_piece(key, entry.value);
            } else {
                apply_rule(definition, entry);
            }
        });
    }
    Variant variant = on_line(section.line, [&] { return definition.draft.build(); });
    variant.name = lowercase(section.name);
    variant.start_fen = definition.start_fen;
    variant.chess960 = definition.chess960;
    on_line(fen_line, [&] { return Game(std::make_shared<const Variant>(variant)); });
    return variant;
}

}  // namespace

VariantCatalog parse_variants(std::string_view text) {
    const std::vector<IniSection> sections = parse_sections(text);
    if (sections.empty()) throw InputError("it defines no variant");
    VariantCatalog catalog;
    std::map<std::string, Definition> definitions;
    for (const IniSection& section : sections) {
        Definition definition = on_line(section.line, [&] {
            const VariantPtr parent = catalog.find(section.parent);
            const auto own = definitions.find(parent->name);
            return Definition{
                own == definitions.end() ? VariantDraft(*parent) : own->second.draft.child(),
                parent->start_fen, parent->chess960};
        });
        Variant variant = define(definition, section);
        definitions.emplace(variant.name, std::move(definition));
        on_line(section.line, [&] { catalog.add(std::move(variant)); });
    }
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
