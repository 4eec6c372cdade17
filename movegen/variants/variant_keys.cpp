#include "movegen/variants/variant_keys.hpp"

#include <fmt/format.h>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

/// Rules that we cannot change, which a file may still spell out as chess has them.
constexpr auto fixed_rules = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"blastoncapture", "false"},
    {"capturestohand", "false"},
    {"castlingkingfile", "e"},
    {"castlingkingsidefile", "g"},
    {"castlingqueensidefile", "c"},
    {"castlingrank", "1"},
    {"checkcounting", "false"},
    {"checking", "true"},
    {"checkmatevalue", "loss"},
    {"extinctionvalue", "none"},
    {"mandatorypawnpromotion", "true"},
    {"maxfile", "8"},
    {"maxfile", "h"},
    {"maxrank", "8"},
    {"mustcapture", "false"},
    {"nfoldrule", "3"},
    {"nfoldvalue", "draw"},
    {"nmoverule", "50"},
    {"pass", "false"},
    {"piecedrops", "false"},
    {"promotionrank", "8"},
    {"promotionregionblack", "*1"},
    {"promotionregionwhite", "*8"},
    {"stalematevalue", "draw"},
});

struct Lack {
    std::string_view words;
    /// A key that has one of these in it asks for the thing.
    std::string_view parts;
};

constexpr auto lacks = std::to_array<Lack>({
    {"only boards of 8 by 8 squares can be played", "maxrank maxfile"},
    {"there are no drops", "drop capturestohand twoboards"},
    {"checkmate is the only way to win",
     "extinction flag connect collinear check stalemate castlingwins counting"},
    {"pawns move and promote as in chess", "pawn promot enpassant triplestep"},
});

[[noreturn]] void refuse_key(std::string_view key) {
    const std::string message = fmt::format("the key {} is not supported", quote(key));
    for (const Lack& lack : lacks) {
        for (const std::string_view part : split_words(lack.parts)) {
            if (lowercase(key).find(part) == std::string::npos) continue;
            throw InputError(fmt::format("{}: {}", lack.words, message));
        }
    }
    throw InputError(message);
}

bool parse_flag(std::string_view key, std::string_view value) {
    const std::string word = lowercase(value);
    if (word != "true" && word != "false") {
        throw InputError(fmt::format("{} must be true or false, not {}", key, quote(value)));
    }
    return word == "true";
}

Bitboard parse_double_step_ranks(std::string_view value, Color color) {
    Bitboard ranks = 0;
    for (const std::string_view word : split_words(value == "-" ? "" : value)) {
        const int rank = word.size() == 2 && word[0] == '*' ? word[1] - '1' : -1;
        const int own_rank = color == white ? rank : 7 - rank;
        if (own_rank < 1 || own_rank > 4) {
            throw InputError(fmt::format(
                "a double step starts on whole ranks, a side's second to fifth, as in *{}; not {}",
                color == white ? 2 : 7, quote(word)));
        }
        ranks |= rank_mask(rank);
    }
    return ranks;
}

/// The colours that `key` sets `rule` for: the one that it ends with, or else both.
std::vector<Color> colors_in(std::string_view key, std::string_view rule) {
    std::vector<Color> found;
    for (const Color color : colors) {
        if (key == rule || key == fmt::format("{}{}", rule, color_name(color))) {
            found.push_back(color);
        }
    }
    return found;
}

bool apply_colored_rule(VariantDraft& draft, std::string_view key, std::string_view value) {
    bool is_known = false;
    for (const Color color : colors_in(key, "promotionpiecetypes")) {
        draft.set_promotions(color, value);
        is_known = true;
    }
    // Older files have the singular.
    for (const Color color :
         colors_in(key == "castlingrookpiece" ? "castlingrookpieces" : key, "castlingrookpieces")) {
        draft.set_castling_partners(color, value);
        is_known = true;
    }
    for (const Color color : colors_in(key, "doublestepregion")) {
        draft.rules.double_steps[color] = parse_double_step_ranks(value, color);
        is_known = true;
    }
    return is_known;
}

}  // namespace

bool has_no_bearing_on_rules(std::string_view key) {
    constexpr std::array<std::string_view, 6> keys = {"varianttemplate", "piecetochartable",
                                                      "pocketsize",      "nnuealias",
                                                      "piecevaluemg",    "piecevalueeg"};
    return std::find(keys.begin(), keys.end(), lowercase(key)) != keys.end();
}

void apply_rule(VariantDraft& draft, std::string_view key, std::string_view value) {
    const std::string name = lowercase(key);
    const std::string word = lowercase(value);
    if (name == "startfen") {
        draft.rules.start_fen = join(split_words(value));
    } else if (name == "musketeerpiecetypes") {
        draft.set_musketeers(value);
    } else if (name == "musketeertwins") {
        draft.allow_twins(parse_flag(key, value));
    } else if (name == "chess960") {
        draft.rules.chess960 = parse_flag(key, value);
    } else if (name == "castling") {
        draft.has_castling = parse_flag(key, value);
    } else if (name == "doublestep") {
        draft.has_double_step = parse_flag(key, value);
    } else if (!apply_colored_rule(draft, name, value) &&
               std::ranges::count(fixed_rules, decltype(fixed_rules)::value_type(name, word)) ==
                   0) {
        refuse_key(key);
    }
}

}  // namespace riposte
