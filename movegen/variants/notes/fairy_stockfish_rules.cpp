#include "movegen/variants/notes/fairy_stockfish_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/text.hpp"
#include "movegen/variants/named_pieces.hpp"
#include "movegen/variants/variant_keys.hpp"

namespace riposte {
namespace {

const IniEntry* find_entry(const IniSection& section, std::string_view key) {
    for (const IniEntry& entry : section.entries) {
        if (equals_ignoring_case(entry.key, key)) return &entry;
    }
    return nullptr;
}

/// Fairy-Stockfish reads the named pieces first, then the custom ones, and the king last.
std::pair<int, std::int64_t> reading_order(const IniEntry& entry) {
    const NamedPiece* const named = find_named_piece(entry.key);
    if (named == nullptr) return {1, custom_piece_number(entry.key)};
    return {named == &named_pieces[king] ? 2 : 0, named - named_pieces.data()};
}

std::string letters_of(const Variant& variant, KindSet kinds) {
    std::string letters;
    for (const Kind kind : kinds_of(kinds)) letters += to_lower(variant.pieces[kind].letter);
    return letters.empty() ? "-" : letters;
}

/// The pieces that can turn up in a game from the start position.
KindSet kinds_in_play(const Variant& variant) {
    KindSet kinds = variant.promotions[white] | variant.promotions[black];
    for (const char letter : variant.start_fen.substr(0, variant.start_fen.find(' '))) {
        if (const auto kind = variant.find_kind(letter)) kinds |= kind_bit(*kind);
    }
    return kinds;
}

/// Compares the set of pieces that `key` controls. `verb` describes it in the message.
void compare_sets(const Variant& variant, const std::array<KindSet, 2>& ours,
                  const std::array<KindSet, 2>& theirs, std::string_view verb, std::string_view key,
                  std::vector<std::string>& differences) {
    const bool is_symmetric = ours[white] == ours[black] && theirs[white] == theirs[black];
    for (const Color color : colors) {
        if (ours[color] == theirs[color] || (is_symmetric && color == black)) continue;
        const std::string_view suffix = is_symmetric ? "" : color_suffix(color);
        const std::string here = letters_of(variant, ours[color]);
        differences.push_back(
            fmt::format("{}{} {} here, but {} in Fairy-Stockfish; set {}{} = {}",
                        is_symmetric ? "" : fmt::format("for {}, ", color_name(color)), verb,
                        ours[color] == 0 ? "nothing" : here,
                        theirs[color] == 0 ? "nothing" : letters_of(variant, theirs[color]), key,
                        suffix, here));
    }
}

}  // namespace

FairyStockfishRules::FairyStockfishRules(const Variant& builtin)
    : double_steps_(builtin.double_steps) {
    // Our table of pieces always has a queen, but Fairy-Stockfish's only where one plays.
    for (const Kind kind : kinds_of(kinds_in_play(builtin))) {
        const NamedPiece* const named = find_named_piece(builtin, kind);
        if (named == nullptr) continue;
        const std::string key = lowercase(named->key);
        letters_[key] = builtin.pieces[kind].letter;
        for (const Color color : colors) {
            if ((builtin.promotions[color] & kind_bit(kind)) != 0) promotions_[color].insert(key);
        }
    }
}

void FairyStockfishRules::remove_piece(const std::string& key) {
    letters_.erase(key);
    for (Keys& keys : promotions_) keys.erase(key);
}

void FairyStockfishRules::set_piece(const std::string& key, char letter) {
    if (letter == '-') return remove_piece(key);
    // That includes the piece itself, if it is given the letter that it already has.
    for (const std::string& holder : keys_of({&letter, 1})) remove_piece(holder);
    letters_[key] = to_upper(letter);
}

void FairyStockfishRules::apply_pieces(const IniSection& section) {
    std::vector<IniEntry> pieces = section.entries;
    std::erase_if(pieces, [](const IniEntry& entry) { return !is_piece_key(entry.key); });
    std::stable_sort(pieces.begin(), pieces.end(), [](const IniEntry& a, const IniEntry& b) {
        return reading_order(a) < reading_order(b);
    });
    for (const IniEntry& entry : pieces) set_piece(lowercase(entry.key), entry.value.front());
}

FairyStockfishRules::Keys FairyStockfishRules::keys_of(std::string_view letters) const {
    Keys keys;
    for (const char letter : letters) {
        if (is_space(letter)) continue;
        const auto piece = std::find_if(letters_.begin(), letters_.end(), [=](const auto& entry) {
            return entry.second == to_upper(letter);
        });
        // Fairy-Stockfish ignores the rest of a list after a letter that it does not know.
        if (piece == letters_.end()) break;
        keys.insert(piece->first);
    }
    return keys;
}

void FairyStockfishRules::apply(const IniSection& section) {
    if (section.parent.empty()) {
        has_parent_ = false;
        letters_.clear();
        promotions_ = {};
    }
    apply_pieces(section);
    for (const Color color : colors) {
        const auto find_for_color = [&](std::string_view key) {
            const IniEntry* const own =
                find_entry(section, fmt::format("{}{}", key, color_suffix(color)));
            return own != nullptr ? own : find_entry(section, key);
        };
        if (const IniEntry* entry = find_for_color("promotionPieceTypes")) {
            promotions_[color] = keys_of(entry->value);
        }
        for (const IniEntry* entry :
             {find_entry(section, "castlingRookPiece"), find_for_color("castlingRookPieces")}) {
            if (entry != nullptr) castling_partners_[color] = keys_of(entry->value);
        }
        if (const IniEntry* entry = find_for_color("doubleStepRegion")) {
            double_steps_[color] = parse_double_step_ranks(entry->value, color);
        }
    }
    if (const IniEntry* entry = find_entry(section, "castling")) {
        has_castling_ = parse_boolean(entry->value, entry->key);
    }
    if (const IniEntry* entry = find_entry(section, "doubleStep")) {
        has_double_step_ = parse_boolean(entry->value, entry->key);
    }
    // Either key switches the other off, and children inherit that.
    if (!has_double_step_) double_steps_ = {};
    has_double_step_ = (double_steps_[white] | double_steps_[black]) != 0;
}

KindSet FairyStockfishRules::kinds_in(const Variant& ours, const Keys& keys) const {
    KindSet kinds = 0;
    for (const auto& [key, letter] : letters_) {
        const auto kind = ours.find_kind(letter);
        if (kind && keys.contains(key)) kinds |= kind_bit(*kind);
    }
    return kinds;
}

std::string FairyStockfishRules::missing_letters(const Variant& ours) const {
    std::string missing;
    for (const Kind kind : kinds_of(kinds_in_play(ours))) {
        const char letter = to_lower(ours.pieces[kind].letter);
        if (keys_of({&letter, 1}).empty()) missing += letter;
    }
    return missing;
}

std::vector<std::string> FairyStockfishRules::differences(const Variant& ours) const {
    if (const std::string missing = missing_letters(ours); !missing.empty()) {
        return {fmt::format("Fairy-Stockfish does not know the pieces {}{}", missing,
                            has_parent_ ? "; define them in this section"
                                        : ", because a section without a parent starts with no "
                                          "pieces there; write its heading as [name:chess]")};
    }
    std::vector<std::string> found;
    const auto their = [&](const std::array<Keys, 2>& keys) {
        return std::array{kinds_in(ours, keys[white]), kinds_in(ours, keys[black])};
    };
    compare_sets(ours, ours.promotions, their(promotions_), "pawns promote to",
                 "promotionPieceTypes", found);
    if (has_castling_) {
        const auto in_play = [kinds = kinds_in_play(ours)](const std::array<KindSet, 2>& sets) {
            return std::array{sets[white] & kinds, sets[black] & kinds};
        };
        compare_sets(ours, in_play(ours.castling_partners), in_play(their(castling_partners_)),
                     "the king castles with", "castlingRookPieces", found);
    }
    if (ours.double_steps != double_steps_) {
        found.emplace_back(
            "pawns have a double step here, but not the same in Fairy-Stockfish, where an earlier "
            "section has switched it off; set doubleStep, doubleStepRegionWhite and "
            "doubleStepRegionBlack together");
    }
    return found;
}

}  // namespace riposte
