#include "movegen/variants/notes/fairy_stockfish_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/text.hpp"
#include "movegen/variants/named_pieces.hpp"
#include "movegen/variants/variant_keys.hpp"

namespace riposte {
namespace {

/// The variants that are built into Fairy-Stockfish.
constexpr std::string_view reserved_names =
    "3check 5check ai-wok almost amazon amazons antichess armageddon asean ataxx atomar atomic "
    "berolina breakthrough bughouse cambodian capablanca capahouse caparandom centaur chancellor "
    "chaturanga checkshogi chess chessgi chigorin clobber clobber10 codrus coregal courier "
    "crazyhouse dobutsu dragon duck embassy euroshogi extinction fairy fischerandom flipello "
    "flipello10 flipersi fox-and-hounds gardner georgian giveaway gorogoro gothic grand "
    "grasshopper gustav3 hoppelpoppel horde isolation isolation7x7 janggi janggicasual "
    "janggimodern janggitraditional janus jesonmor joust judkins karouk kinglet kingofthehill "
    "knightmate koedem kyotoshogi legan loop losalamos losers makpong makruk manchu micro mini "
    "minishogi minixiangqi misere modern newzealand nightrider nocastle nocheckatomic normal "
    "okisakishogi omicron opulent paradigm pawnback pawnsideways perfect petrified placement "
    "pocketknight raazuvaa racingkings seirawan shako shatar shatranj shogi shoshogi shouse "
    "sittuyin snailtrail sortofalmost spartan suicide supply tencubed threekings torishogi "
    "torpedo troitzky wolf xiangqi yarishogi";

constexpr int max_custom_piece_number = 25;

bool is_reserved_name(std::string_view name) {
    return std::ranges::count(split_words(reserved_names), name) != 0;
}

/// The key as Fairy-Stockfish spells it, or nothing if it has no such key.
std::optional<std::string> exact_spelling(std::string_view key) {
    if (const NamedPiece* const named = find_named_piece(key)) return std::string(named->key);
    if (const std::int64_t number = custom_piece_number(key); number > 0) {
        if (number > max_custom_piece_number) return std::nullopt;
        return fmt::format("customPiece{}", number);
    }
    if (equals_ignoring_case(key, "doubleStepRegion")) return std::nullopt;
    return rule_key_spelling(key);
}

/// Whether Fairy-Stockfish compares the whole value with a word, and defaults to something else.
bool must_be_exact(const IniEntry& entry) {
    const std::string word = lowercase(entry.value);
    return word == "true" || word == "loss" || word == "draw";
}

std::optional<std::string> value_difference(const IniEntry& entry) {
    std::string_view written = entry.text.substr(entry.text.find('=') + 1);
    written.remove_prefix(written.find_first_not_of(" \t"));
    const std::string word = lowercase(entry.value);
    if (written.find_first_of("#;") != std::string_view::npos) {
        return "Fairy-Stockfish reads a comment after a value as part of the value; move the "
               "comment to a line of its own";
    }
    if (trim(written) != entry.value) {
        return "Fairy-Stockfish reads quotes as part of the value; remove them";
    }
    if (word == "1" && entry.key != "castlingRank") return "Fairy-Stockfish needs 'true', not '1'";
    const bool is_file = entry.key.ends_with("File");
    if ((must_be_exact(entry) && written != word) || (is_file && entry.value != word)) {
        return fmt::format("Fairy-Stockfish needs {} in lower case, with no space after it",
                           quote(word));
    }
    if (entry.key == "startFen" && entry.value != join(split_words(entry.value))) {
        return "Fairy-Stockfish needs a single space between the fields of a FEN";
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> heading_difference(const IniSection& section,
                                              std::string_view parent_name) {
    if (is_reserved_name(section.name)) {
        return "Fairy-Stockfish has a variant of this name, which it plays instead; choose "
               "another name";
    }
    if (parent_name == "chess960") parent_name = "fischerandom";
    if (parent_name == "chess" && section.parent == "normal") parent_name = "normal";
    const std::string heading = section.parent.empty()
                                    ? fmt::format("[{}]", section.name)
                                    : fmt::format("[{}:{}]", section.name, parent_name);
    if (section.text.starts_with(heading)) return std::nullopt;
    return fmt::format("Fairy-Stockfish reads this heading only as {}, at the start of a line",
                       heading);
}

std::optional<std::string> entry_difference(const IniEntry& entry) {
    const std::optional<std::string> key = exact_spelling(entry.key);
    if (!key) {
        return fmt::format(
            "Fairy-Stockfish ignores the key {}; {}", quote(entry.key),
            is_piece_key(entry.key)
                ? fmt::format("number the pieces from 1 to {}", max_custom_piece_number)
                : "set doubleStepRegionWhite and doubleStepRegionBlack");
    }
    const std::string_view written = entry.text.substr(0, entry.text.find('='));
    if (written.substr(0, written.find_last_not_of(' ') + 1) != *key) {
        return fmt::format(
            "Fairy-Stockfish ignores this key unless it is spelled {}, with no indent or tab",
            *key);
    }
    return value_difference(entry);
}

}  // namespace riposte
