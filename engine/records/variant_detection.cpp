#include "engine/records/variant_detection.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "movegen/chess2/fen.hpp"
#include "movegen/chess2/position.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

/// Whether a position is followed by the armies and stones of Chess 2. Some pairs of army letters
/// are also EPD opcodes: "ce 35" is Classic against Empowered, or an evaluation of 35 centipawns.
enum class ArmyFields { absent, unlikely, likely, present };

bool is_army_pair(std::string_view word) {
    if (word == chess2::unpicked_armies) return true;
    return word.size() == 2 && std::all_of(word.begin(), word.end(), [](char letter) {
               return std::any_of(all_armies.begin(), all_armies.end(),
                                  [&](Army army) { return army_letter(army) == to_lower(letter); });
           });
}

bool is_stone_pair(std::string_view word) {
    return word.size() == 2 && std::all_of(word.begin(), word.end(), [](char digit) {
               return digit >= '0' && digit <= '0' + chess2::max_stones;
           });
}

/// "D1 20" or "20/400".
bool starts_with_perft_count(std::string_view text) {
    text = trim(text);
    if (text.starts_with('D') || text.starts_with('d')) text.remove_prefix(1);
    return !text.empty() && is_digit(text.front());
}

ArmyFields find_army_fields(std::string_view line) {
    if (has_ten_rows(line)) return ArmyFields::absent;
    const std::size_t semicolon = line.find(';');
    const bool has_semicolon = semicolon != std::string_view::npos;
    const std::vector<std::string_view> words = split_words(line.substr(0, semicolon));
    const std::size_t at = count_fen_fields(words);
    if (at == words.size() || !is_army_pair(words[at])) return ArmyFields::absent;

    // Anything but a standard opcode counts as armies, so that bad stones give an error.
    const std::string_view armies = words[at];
    if (armies != "ce" && armies != "cc" && armies != "rc") return ArmyFields::present;
    const bool has_counters = at > 4;
    if (at + 1 == words.size() || !is_stone_pair(words[at + 1])) {
        return has_counters && !has_semicolon ? ArmyFields::present : ArmyFields::absent;
    }
    // An evaluation has one operand with no leading zero, and a perft suite has no evaluations.
    if (armies != "ce" || at + 2 < words.size() || words[at + 1].front() == '0' ||
        (has_semicolon && starts_with_perft_count(line.substr(semicolon + 1)))) {
        return ArmyFields::present;
    }
    // Standard EPD has no counters, and no space before the semicolon that ends an operation.
    if (!has_counters) return ArmyFields::absent;
    if (!has_semicolon) return ArmyFields::present;
    return is_space(line[semicolon - 1]) ? ArmyFields::likely : ArmyFields::unlikely;
}

std::string_view variant_name_by_board(std::string_view line) {
    if (has_ten_rows(line)) return "musketeer";
    line = trim(line);
    const std::string_view board = line.substr(0, line.find_first_of(" \t;"));
    const std::string_view bracket = board.substr(std::min(board.find('['), board.size()));
    if (bracket.empty()) return "chess";
    // Seirawan lists up to two pieces for each side. Musketeer follows each with a file or a mark.
    const auto whites = std::count_if(bracket.begin(), bracket.end(), is_upper);
    const auto blacks = std::count_if(bracket.begin(), bracket.end(), is_lower);
    const bool is_seirawan_hand =
        whites <= 2 && blacks <= 2 && bracket.find_first_of("-?") == std::string_view::npos;
    return is_seirawan_hand ? "seirawan" : "musketeer";
}

}  // namespace

std::string_view variant_name_by_form(std::string_view line) {
    return find_army_fields(line) >= ArmyFields::likely ? "chess2" : variant_name_by_board(line);
}

DetectedPosition detect_position(std::string_view line, const VariantPtr& chosen,
                                 const VariantLookup& lookup) {
    const ArmyFields fields = find_army_fields(line);
    const bool is_ambiguous = fields == ArmyFields::likely || fields == ArmyFields::unlikely;
    const std::string_view name =
        is_ambiguous && chosen ? variant_name_by_board(line) : variant_name_by_form(line);
    const VariantPtr variant = choose_variant(name, chosen, lookup);
    const bool has_armies =
        name == "chess2" || (variant->family == Family::chess2 && !has_ten_rows(line));

    const int fen_fields = has_armies ? chess2::fen_field_count : standard_fen_fields;
    DetectedPosition position{variant, read_epd_line(line, fen_fields)};
    if (is_ambiguous && !chosen) {
        position.notes.emplace_back(
            has_armies ? "'ce' is read as the armies of Chess 2; with --variant chess it is EPD's "
                         "evaluation"
                       : "'ce' is read as EPD's evaluation; with --variant chess2 it is Classic "
                         "against Empowered");
    }
    position.variant = detect_chess960(position.epd.fen, variant, lookup, position.notes);
    return position;
}

VariantPtr choose_variant(std::string_view name_by_form, const VariantPtr& chosen,
                          const VariantLookup& lookup) {
    const bool is_overruled = chosen && chosen->name == "chess" && name_by_form != "chess";
    return chosen && !is_overruled ? chosen : lookup(name_by_form);
}

VariantPtr detect_chess960(std::string_view fen, const VariantPtr& variant,
                           const VariantLookup& lookup, std::vector<std::string>& notes) {
    if (!variant->needs_chess960(fen)) return variant;
    notes.emplace_back("read as Chess960, because the FEN's castling rights are valid only there");
    return variant->name == "chess" ? lookup("chess960")
                                    : with_rule(variant, &Variant::chess960, true);
}

VariantPtr with_rule(const VariantPtr& variant, bool Variant::*rule, bool value) {
    if ((*variant).*rule == value) return variant;
    Variant changed = *variant;
    changed.*rule = value;
    return std::make_shared<const Variant>(std::move(changed));
}

}  // namespace riposte
