#include "engine/records/pgn/start.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/records/variant_detection.hpp"
#include "engine/records/xboard/gui_position.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

std::string normalize_name(std::string_view name) {
    std::string letters = lowercase(name);
    std::erase_if(letters, [](char c) { return is_space(c) || c == '-' || c == '_'; });
    return letters;
}

/// What chess servers call games that have the rules of chess, perhaps from another position.
bool names_chess(std::string_view normal_name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"fromposition", "orthodox", "classical", "rapid",    "blitz",    "bullet", "lightning",
         "untimed",      "odds",     "oddschess", "thematic", "nocastle", "wild/2", "wild/3",
         "wild/4",       "wild/5",   "wild/6",    "wild/7",   "wild/8",   "wild/8a"});
    return std::find(names.begin(), names.end(), normal_name) != names.end();
}

/// Also accepts the spellings of other programs, such as "Chess 960" and "From Position".
VariantPtr named_variant(std::string_view name, const VariantCatalog& catalog) {
    if (VariantPtr variant = catalog.find_if_any(name)) return variant;
    const std::string wanted = normalize_name(name);
    if (VariantPtr variant = catalog.find_if_any(wanted)) return variant;
    if (wanted == "wild/fr" || wanted == "960") return catalog.find("fischerandom");
    if (names_chess(wanted)) return catalog.find("chess");
    if (wanted == "schess") return catalog.find("seirawan");
    for (const std::string& known : catalog.names()) {
        if (wanted == normalize_name(known) || wanted == normalize_name(known) + "chess") {
            return catalog.find(known);
        }
    }
    if (wanted.size() > 3 && wanted.ends_with("960")) {
        const VariantPtr base = named_variant(wanted.substr(0, wanted.size() - 3), catalog);
        if (base->traits().allows_chess960) return with_rule(base, &Variant::chess960, true);
    }
    return catalog.find(name);
}

/// Returns nothing for a tag that is missing or has a placeholder as its value.
std::optional<std::string> known_tag(const Tags& tags, std::string_view name) {
    const std::string value(trim(find_tag(tags, name).value_or("")));
    if (value.empty() || value == "?" || value == "-") return std::nullopt;
    return value;
}

std::optional<bool> boolean_tag(const Tags& tags, std::string_view name,
                                std::vector<std::string>& notes) {
    const auto text = known_tag(tags, name);
    const auto value = text ? to_boolean(*text) : std::nullopt;
    if (text && !value) {
        notes.push_back(
            fmt::format("the {} tag is ignored, because {} is not 1 or 0", name, quote(*text)));
    }
    return value;
}

Start start_from_line(std::string_view line, const VariantPtr& untagged,
                      const VariantLookup& lookup) {
    const DetectedPosition position = detect_position(line, untagged, lookup);
    std::vector<std::string> operations;
    for (const EpdOperation& operation : position.epd.operations) {
        if (operation.opcode == "hmvc" || operation.opcode == "fmvn") continue;
        operations.push_back(fmt::format("{} {}", operation.opcode, join(operation.operands)));
    }
    return {position.variant, position.epd.fen, {}, join(operations, "; "), position.notes};
}

Start start_from_tags(const Tags& tags, const VariantCatalog& catalog, const VariantPtr& untagged,
                      const VariantLookup& lookup) {
    Start start{nullptr, known_tag(tags, "FEN")};
    if (!start.fen && known_tag(tags, "SetUp") == "1") {
        start.notes.emplace_back("SetUp is 1, but there is no FEN; the usual start is used");
    }
    if (const auto name = known_tag(tags, "Variant")) {
        start.variant = named_variant(*name, catalog);
        if (const std::string normal = normalize_name(*name);
            start.variant->name == "chess" && names_chess(normal) && normal != "fromposition") {
            start.notes.push_back(fmt::format("the variant {} is read as chess", quote(*name)));
        }
        // `untagged` is the same variant with the user's rule options.
        if (untagged && catalog.find_if_any(untagged->name) == start.variant) {
            start.variant = untagged;
        }
    } else {
        const std::string fen = bare_fen(start.fen.value_or(""));
        start.variant = choose_variant(variant_name_by_form(fen), untagged, lookup);
    }

    const auto piece_letters = find_tag(tags, "VariantMen");
    if (piece_letters && start.variant->traits().has_piece_table) {
        start.piece_letters = PieceLetterMap(*piece_letters, *start.variant);
        if (start.fen) start.fen = start.piece_letters.translate_fen(*start.fen);
        if (const std::string changes = start.piece_letters.changes(); !changes.empty()) {
            start.notes.push_back("following the VariantMen tag, read " + changes);
        }
    }
    if (const auto forfeits = boolean_tag(tags, "CheckForfeitsGate", start.notes)) {
        start.variant = with_rule(start.variant, &Variant::check_forfeits_gate, *forfeits);
    }
    if (const auto chess960 = boolean_tag(tags, "Chess960", start.notes)) {
        start.variant = with_rule(start.variant, &Variant::chess960, *chess960);
    } else if (start.fen) {
        start.variant = detect_chess960(*start.fen, start.variant, lookup, start.notes);
    }
    return start;
}

}  // namespace

Game Start::game() const {
    if (!fen) return Game(variant);
    const VariantTraits traits = variant->traits();
    const bool is_gui_fen =
        has_ten_rows(*fen) && (traits.has_extra_actions || traits.has_gate_rows);
    return is_gui_fen ? xboard::game_from_gui_fen(variant, bare_fen(*fen)) : Game(variant, *fen);
}

Start read_start(const GameText& text, const VariantCatalog& catalog, const VariantPtr& untagged) {
    if (const Token* const fault = text.fault(); fault != nullptr && text.tokens.size() == 1) {
        fail_at(fault->line, fault->text);
    }
    const auto lookup = [&](std::string_view name) { return catalog.find(name); };
    try {
        Start start = text.position.empty() ? start_from_tags(text.tags, catalog, untagged, lookup)
                                            : start_from_line(text.position, untagged, lookup);
        for (std::string& note : start.notes) note = at_line(text.line, note);
        return start;
    } catch (const InputError& error) {
        fail_at(text.line, error.what());
    }
}

}  // namespace riposte::pgn
