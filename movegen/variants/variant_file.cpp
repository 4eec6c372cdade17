#include "movegen/variants/variant_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "movegen/game/game.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/ini_file.hpp"
#include "movegen/variants/named_pieces.hpp"
#include "movegen/variants/notes/section_notes.hpp"
#include "movegen/variants/variant_keys.hpp"

namespace riposte {
namespace {

/// The order of lines must not matter: pieces come before the rules that name them, a rule for
/// one colour beats the rule for both, and a rule that is checked against others comes after them.
int stage_of(const IniEntry& entry) {
    const std::string key = lowercase(entry.key);
    if (is_piece_key(key)) return 0;
    if (key == "startfen") return 3;
    if (key == "chess960" || key == "startstones") return 2;
    return key.ends_with("white") || key.ends_with("black") ? 2 : 1;
}

std::string text_of(const IniSection& section) {
    std::string text = fmt::format("[{}:{}]\n", section.name, section.parent_or_chess());
    for (const IniEntry& entry : section.entries) {
        text += fmt::format("{} = {}\n", entry.key, entry.value);
    }
    return text;
}

void check_start(const Variant& variant) {
    const Outcome outcome = Game(std::make_shared<const Variant>(variant)).outcome();
    // A finished position is a valid start otherwise, as for a perft test.
    if (outcome.is_over() && (variant.shuffle || variant.traits().has_armies())) {
        throw InputError(fmt::format("the start position is already over by {}", outcome.reason));
    }
}

Variant define(VariantBuilder& builder, IniSection section) {
    builder.rules.name = lowercase(section.name);
    builder.rules.alias_of.clear();
    builder.rules.definition += text_of(section);
    std::stable_sort(section.entries.begin(), section.entries.end(),
                     [](const IniEntry& first, const IniEntry& second) {
                         return stage_of(first) < stage_of(second);
                     });
    for (const IniEntry& entry : section.entries) {
        if (stage_of(entry) == 0) builder.release_letter(lowercase(entry.key));
    }
    int fen_line = section.line;
    for (const IniEntry& entry : section.entries) {
        const std::string key = lowercase(entry.key);
        if (key == "startfen") fen_line = entry.line;
        on_line(entry.line, [&] {
            check_key_applies(builder.rules, entry.key);
            if (is_piece_key(key)) {
                builder.set_piece(key, entry.value);
            } else {
                apply_rule(builder, entry);
            }
        });
    }
    Variant variant = on_line(section.line, [&] { return builder.build(); });
    on_line(fen_line, [&] { check_start(variant); });
    return variant;
}

/// What a later section inherits from its parent.
struct Definition {
    VariantBuilder builder;
    SectionNotes notes;
};

/// By name, in lower case.
using Definitions = std::map<std::string, Definition>;

Definition inherit(std::string_view name, const Definitions& definitions,
                   const VariantCatalog& catalog) {
    for (const VariantCatalog::Reject& reject : catalog.rejects()) {
        if (!equals_ignoring_case(reject.name, name)) continue;
        throw InputError(fmt::format("its parent {} is left out", quote(name)));
    }
    const VariantPtr parent = catalog.find(name);
    const auto own = definitions.find(parent->name);
    if (own == definitions.end()) return {VariantBuilder(*parent), SectionNotes(*parent)};
    return {own->second.builder.child(), own->second.notes};
}

void add_section(const IniSection& section, Definitions& definitions, VariantCatalog& catalog) {
    if (!section.error.empty()) throw InputError(section.error);
    Definition definition = on_line(
        section.line, [&] { return inherit(section.parent_or_chess(), definitions, catalog); });
    Variant variant = define(definition.builder, section);
    variant.notes = definition.notes.add_section(section, variant);
    on_line(section.line, [&] { catalog.add(std::move(variant)); });
    definitions.emplace(lowercase(section.name), std::move(definition));
}

}  // namespace

VariantCatalog parse_variants(std::string_view text) {
    const std::vector<IniSection> sections = parse_ini(text, is_ignored_key);
    VariantCatalog catalog;
    Definitions definitions;
    std::string first_error;
    for (const IniSection& section : sections) {
        try {
            add_section(section, definitions, catalog);
        } catch (const InputError& error) {
            // Of two sections with one name, neither is the clear choice.
            if (definitions.contains(lowercase(section.name))) throw;
            if (first_error.empty()) first_error = error.what();
            catalog.add_reject(
                {std::string(section.name), fmt::format("the variant file's {} is left out: {}",
                                                        quote(section.name), error.what())});
        }
    }
    if (definitions.empty() && !sections.empty()) throw InputError(first_error);
    return catalog;
}

}  // namespace riposte
