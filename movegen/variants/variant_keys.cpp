#include "movegen/variants/variant_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/house_rules.hpp"

namespace riposte {
namespace {

/// Rules that cannot be changed. A file may still state the value that they have in chess.
constexpr auto fixed_rules = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"blastOnCapture", "false"},
    {"capturesToHand", "false"},
    {"castlingKingFile", "e"},
    {"castlingKingsideFile", "g"},
    {"castlingQueensideFile", "c"},
    {"castlingRank", "1"},
    {"checkCounting", "false"},
    {"checking", "true"},
    {"checkmateValue", "loss"},
    {"extinctionValue", "none"},
    {"mandatoryPawnPromotion", "true"},
    {"maxFile", "8"},
    {"maxFile", "h"},
    {"maxRank", "8"},
    {"mustCapture", "false"},
    {"nFoldRule", "3"},
    {"nFoldValue", "draw"},
    {"nMoveRule", "50"},
    {"pass", "false"},
    {"pieceDrops", "false"},
    {"promotionRank", "8"},
    {"promotionRegionBlack", "*1"},
    {"promotionRegionWhite", "*8"},
    {"stalemateValue", "draw"},
});

struct MissingFeature {
    std::string_view words;
    /// A key that contains one of these words asks for the feature.
    std::string_view parts;
};

constexpr auto missing_features = std::to_array<MissingFeature>({
    {"only boards of 8 by 8 squares can be played", "maxrank maxfile"},
    {"there are no drops", "drop capturestohand twoboards"},
    {"checkmate is the only way to win",
     "extinction flag connect collinear check stalemate castlingwins counting"},
    {"pawns move and promote as in chess", "pawn promot enpassant triplestep"},
});

[[noreturn]] void refuse_key(std::string_view key) {
    const std::string message = fmt::format("the key {} is not supported", quote(key));
    for (const MissingFeature& feature : missing_features) {
        for (const std::string_view part : split_words(feature.parts)) {
            if (lowercase(key).find(part) == std::string::npos) continue;
            throw InputError(fmt::format("{}: {}", feature.words, message));
        }
    }
    throw InputError(message);
}

/// A key that changes a rule, and what it does.
struct Rule {
    std::string_view key;
    void (*apply)(VariantBuilder& builder, const IniEntry& entry);
};

constexpr auto rules = std::to_array<Rule>({
    {"startFen",
     [](VariantBuilder& builder, const IniEntry& entry) { builder.set_start_fen(entry.value); }},
    {"shuffle",
     [](VariantBuilder& builder, const IniEntry& entry) {
         builder.rules.shuffle = parse_boolean(entry.value, entry.key);
     }},
    {"duels",
     [](VariantBuilder& builder, const IniEntry& entry) {
         builder.rules.has_duels = parse_boolean(entry.value, entry.key);
     }},
    {"startStones",
     [](VariantBuilder& builder, const IniEntry& entry) {
         builder.set_start_stones(parse_start_stones(entry.value));
     }},
    {"armies", [](VariantBuilder& builder,
                  const IniEntry& entry) { builder.rules.armies = parse_armies(entry.value); }},
    {"musketeerPieceTypes",
     [](VariantBuilder& builder, const IniEntry& entry) { builder.set_musketeers(entry.value); }},
    {"musketeerTwins",
     [](VariantBuilder& builder, const IniEntry& entry) {
         builder.allow_twins(parse_boolean(entry.value, entry.key));
     }},
    {"chess960",
     [](VariantBuilder& builder, const IniEntry& entry) {
         builder.set_chess960(parse_boolean(entry.value, entry.key));
     }},
    {"castling",
     [](VariantBuilder& builder, const IniEntry& entry) {
         builder.has_castling = parse_boolean(entry.value, entry.key);
     }},
    {"doubleStep",
     [](VariantBuilder& builder, const IniEntry& entry) {
         builder.has_double_step = parse_boolean(entry.value, entry.key);
     }},
    // Older files have the singular.
    {"castlingRookPiece",
     [](VariantBuilder& builder, const IniEntry& entry) {
         for (const Color color : colors) builder.set_castling_partners(color, entry.value);
     }},
});

/// A key that applies to both colours, or to one if it ends with "White" or "Black".
struct ColorRule {
    std::string_view key;
    void (*apply)(VariantBuilder& builder, Color color, std::string_view value);
};

constexpr auto color_rules = std::to_array<ColorRule>({
    {"promotionPieceTypes", [](VariantBuilder& builder, Color color,
                               std::string_view value) { builder.set_promotions(color, value); }},
    {"castlingRookPieces",
     [](VariantBuilder& builder, Color color, std::string_view value) {
         builder.set_castling_partners(color, value);
     }},
    {"doubleStepRegion",
     [](VariantBuilder& builder, Color color, std::string_view value) {
         builder.rules.double_steps[color] = parse_double_step_ranks(value, color);
     }},
});

std::string key_for(const ColorRule& rule, Color color) {
    return fmt::format("{}{}", rule.key, color_suffix(color));
}

/// The keys that only a variant of Chess 2 takes, and the others that it takes.
constexpr auto house_keys = std::to_array<std::string_view>({"duels", "startStones", "armies"});
constexpr auto common_keys =
    std::to_array<std::string_view>({"startFen", "shuffle", "chess960", "castling"});

}  // namespace

void check_key_applies(const Variant& parent, std::string_view key) {
    const auto is_key = [=](std::string_view known) { return equals_ignoring_case(known, key); };
    const bool is_house_key = std::ranges::any_of(house_keys, is_key);
    if (!parent.traits().has_armies()) {
        if (!is_house_key) return;
        throw InputError(fmt::format(
            "the key {} applies only to a variant that derives from chess2", quote(key)));
    }
    if (is_house_key || std::ranges::any_of(common_keys, is_key)) return;
    throw InputError(
        fmt::format("the key {} does not apply to a variant of chess2, whose keys are {}, {}",
                    quote(key), join(house_keys, ", "), join(common_keys, ", ")));
}

bool is_ignored_key(std::string_view key) {
    constexpr std::array<std::string_view, 6> keys = {"varianttemplate", "piecetochartable",
                                                      "pocketsize",      "nnuealias",
                                                      "piecevaluemg",    "piecevalueeg"};
    return std::find(keys.begin(), keys.end(), lowercase(key)) != keys.end();
}

void apply_rule(VariantBuilder& builder, const IniEntry& entry) {
    const auto is_key = [&entry](std::string_view key) {
        return equals_ignoring_case(key, entry.key);
    };
    for (const Rule& rule : rules) {
        if (is_key(rule.key)) return rule.apply(builder, entry);
    }
    for (const ColorRule& rule : color_rules) {
        for (const Color color : colors) {
            if (is_key(key_for(rule, color))) return rule.apply(builder, color, entry.value);
        }
        if (!is_key(rule.key)) continue;
        for (const Color color : colors) rule.apply(builder, color, entry.value);
        return;
    }
    for (const auto& [key, value] : fixed_rules) {
        if (is_key(key) && equals_ignoring_case(value, entry.value)) return;
    }
    refuse_key(entry.key);
}

std::optional<std::string> rule_key_spelling(std::string_view key) {
    std::vector<std::string> keys;
    keys.reserve(rules.size());
    for (const Rule& rule : rules) keys.emplace_back(rule.key);
    for (const ColorRule& rule : color_rules) {
        keys.insert(keys.end(),
                    {std::string(rule.key), key_for(rule, white), key_for(rule, black)});
    }
    for (const auto& rule : fixed_rules) keys.emplace_back(rule.first);
    for (const std::string& spelling : keys) {
        if (equals_ignoring_case(spelling, key)) return spelling;
    }
    return std::nullopt;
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

}  // namespace riposte
