#include "engine/records/pgn/start.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/records/epd.hpp"
#include "engine/records/xboard/picture.hpp"
#include "movegen/chess/fen.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

std::string squeezed(std::string_view name) {
    std::string letters = lowercase(name);
    std::erase_if(letters, [](char c) { return is_space(c) || c == '-' || c == '_'; });
    return letters;
}

/// Takes the spellings of other programs too, such as "Chess 960" and "From Position".
VariantPtr named_variant(std::string_view name, const VariantCatalog& catalog) {
    if (VariantPtr variant = catalog.find_if_any(name)) return variant;
    const std::string wanted = squeezed(name);
    if (wanted == "fischerrandom" || wanted == "fischerrandomchess" || wanted == "frc") {
        return catalog.find("fischerandom");
    }
    if (wanted == "fromposition") return catalog.find("chess");
    if (wanted == "schess") return catalog.find("seirawan");
    for (const std::string& known : catalog.names()) {
        if (wanted == squeezed(known) || wanted == squeezed(known) + "chess") {
            return catalog.find(known);
        }
    }
    if (wanted.size() > 3 && wanted.ends_with("960")) {
        const VariantPtr base = named_variant(wanted.substr(0, wanted.size() - 3), catalog);
        if (base->family == Family::chess) return with_rule(base, &Variant::chess960, true);
    }
    return catalog.find(name);
}

std::optional<bool> tagged_rule(const Tags& tags, std::string_view name) {
    const auto value = find_tag(tags, name);
    if (!value) return std::nullopt;
    const std::string word = lowercase(trim(*value));
    if (word != "1" && word != "0" && word != "true" && word != "false") {
        throw InputError(fmt::format("the {} tag must be 1 or 0, not {}", name, quote(*value)));
    }
    return word == "1" || word == "true";
}

Family family_of_line(std::string_view line, const VariantPtr& untagged) {
    if (has_ten_rows(line)) return Family::chess;
    if (untagged && untagged->family == Family::chess2) return Family::chess2;
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() < 7) return Family::chess;
    // "ce 35;" is EPD's evaluation rather than Classic against Empowered.
    if (line.find(';') != std::string_view::npos) {
        return has_armies(line) && (words[6] != "ce" || !words[7].ends_with(';')) ? Family::chess2
                                                                                  : Family::chess;
    }
    const bool may_be_armies = is_digit(words[4].front()) && words[6].size() == 2 &&
                               words[6].find_first_not_of("cnerka") == std::string_view::npos;
    return may_be_armies ? Family::chess2 : Family::chess;
}

void read_position_line(std::string_view line, const VariantPtr& untagged, Start& start) {
    const EpdLine epd = read_epd_line(line, family_of_line(line, untagged));
    start.fen = epd.fen;
    std::vector<std::string> operations;
    for (const EpdOperation& operation : epd.operations) {
        if (operation.opcode == "hmvc" || operation.opcode == "fmvn") continue;
        operations.push_back(fmt::format("{} {}", operation.opcode, join(operation.operands)));
    }
    start.operations = join(operations, "; ");
}

Start start_of(const GameText& text, const VariantCatalog& catalog, const VariantPtr& untagged) {
    Start start{untagged, find_tag(text.tags, "FEN")};
    if (!text.position.empty()) read_position_line(text.position, untagged, start);
    if (!start.fen && find_tag(text.tags, "SetUp") == "1") {
        throw InputError("SetUp is 1, but FEN is missing");
    }
    const std::string name(trim(find_tag(text.tags, "Variant").value_or("")));
    const std::string_view shown = start.fen ? variant_name_for_fen(*start.fen) : "chess";
    if (!name.empty()) {
        start.variant = named_variant(name, catalog);
        // That one has the caller's rule options.
        if (untagged && catalog.find_if_any(untagged->name) == start.variant)
            start.variant = untagged;
    } else if (!untagged || (shown != "chess" && untagged->name == "chess")) {
        start.variant = catalog.find(shown);
    }

    const auto men = find_tag(text.tags, "VariantMen");
    if (men && start.variant->family == Family::chess) {
        start.men = VariantMen(*men, *start.variant);
        if (start.fen) start.fen = start.men.translate_fen(std::string(trim(*start.fen)));
        if (const std::string changes = start.men.changes(); !changes.empty()) {
            start.notes.push_back(
                at_line(text.line, "by their moves in VariantMen, read " + changes));
        }
    }
    if (const auto forfeits = tagged_rule(text.tags, "CheckForfeitsGate")) {
        start.variant = with_rule(start.variant, &Variant::check_forfeits_gate, *forfeits);
    }
    if (const auto chess960 = tagged_rule(text.tags, "Chess960")) {
        start.variant = with_rule(start.variant, &Variant::chess960, *chess960);
    } else if (start.fen && start.variant->family == Family::chess &&
               chess::shows_shuffled_start(*start.variant, *start.fen)) {
        start.variant = start.variant->name == "chess"
                            ? catalog.find("chess960")
                            : with_rule(start.variant, &Variant::chess960, true);
        start.notes.push_back(
            at_line(text.line, "read as Chess960, since only there could the FEN's kings castle"));
    }
    return start;
}

}  // namespace

VariantPtr with_rule(const VariantPtr& variant, bool Variant::*rule, bool value) {
    if ((*variant).*rule == value) return variant;
    Variant changed = *variant;
    changed.*rule = value;
    return std::make_shared<const Variant>(std::move(changed));
}

Game Start::game() const {
    if (!fen) return Game(variant);
    const bool is_picture =
        has_ten_rows(*fen) && !variant->chess960 &&
        (variant->family == Family::chess2 || variant->gating == Gating::musketeer);
    return is_picture ? xboard::game_from_picture(variant, bare_fen(*fen)) : Game(variant, *fen);
}

Start read_start(const GameText& text, const VariantCatalog& catalog, const VariantPtr& untagged) {
    if (const Token* const fault = text.fault(); fault != nullptr && text.tokens.size() == 1) {
        fail_at(fault->line, fault->text);
    }
    try {
        return start_of(text, catalog, untagged);
    } catch (const InputError& error) {
        fail_at(text.line, error.what());
    }
}

}  // namespace riposte::pgn
