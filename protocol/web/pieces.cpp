#include "protocol/web/pieces.hpp"

#include <nlohmann/json.hpp>
#include <numeric>

#include "movegen/movement_words.hpp"
#include "movegen/support/text.hpp"

namespace riposte::web {
namespace {

/// The list of Marks of page/types.js.
Json marks_json(const PieceType& type) {
    constexpr int radius = 3;
    // From the corner that leaves the most room in that direction.
    const auto reaches = [&](Bitboard Reach::*way, int files, int ranks) {
        const int file = files < 0 ? 7 : 0;
        const int rank = ranks < 0 ? 7 : 0;
        return has(type.movement.reach[white][make_square(file, rank)].*way,
                   make_square(file + files, rank + ranks));
    };
    Json marks = Json::array();
    const auto add = [&](std::string_view way, int files, int ranks, bool goes_on) {
        marks.push_back({{"files", files},
                         {"ranks", ranks},
                         {"way", way},
                         {"mode", "both"},
                         {"first", false},
                         {"goesOn", goes_on}});
    };
    for (int ranks = -radius; ranks <= radius; ++ranks) {
        for (int files = -radius; files <= radius; ++files) {
            if (reaches(&Reach::leaps, files, ranks)) add("leap", files, ranks, false);
            if (!reaches(&Reach::slides, files, ranks)) continue;
            const bool goes_on =
                std::gcd(files, ranks) == radius &&
                reaches(&Reach::slides, files + files / radius, ranks + ranks / radius);
            add("slide", files, ranks, goes_on);
        }
    }
    return marks;
}

/// Null unless one side alone starts with it or promotes to it.
Json owner_json(const Variant& variant, Kind kind) {
    const std::string_view start = split_words(variant.start_fen).front();
    const auto is_fielded_by = [&](Color color) {
        return start.find(variant.letter_of(make_piece(color, kind))) != std::string_view::npos ||
               (variant.promotions[color] & kind_bit(kind)) != 0;
    };
    if (is_fielded_by(white) == is_fielded_by(black)) return nullptr;
    return color_name(is_fielded_by(white) ? white : black);
}

}  // namespace

std::string_view layout_name(const Variant& variant) {
    if (variant.family == Family::chess2) return "chess2";
    if (variant.gating == Gating::none) return "plain";
    return variant.gating == Gating::musketeer ? "musketeer" : "seirawan";
}

std::string kind_name(const PieceType& type) {
    std::string name;
    for (const char c : type.name) {
        const bool stands_alone = name.ends_with(' ');
        if (is_upper(c) && !name.empty() && !stands_alone) name += ' ';
        name += stands_alone ? c : to_lower(c);
    }
    return name;
}

Json kind_json(const PieceType& type) {
    return {{"kind", kind_name(type)}, {"letter", std::string(1, type.letter)}};
}

Json fairy_json(const Variant& variant, Kind kind) {
    const PieceType& type = variant.pieces[kind];
    Json json = kind_json(type);
    json["betza"] = type.betza;
    json["words"] = movement_in_words(type);
    json["owner"] = owner_json(variant, kind);
    json["marks"] = marks_json(type);
    return json;
}

Json variants_json(const VariantCatalog& catalog) {
    const VariantCatalog built_in;
    Json variants = Json::array();
    for (const std::string& name : catalog.names()) {
        const Variant& variant = *catalog.find(name);
        Json pieces = Json::array();
        for (std::size_t kind = 0; kind < variant.pieces.size(); ++kind) {
            pieces.emplace_back(kind_json(variant.pieces[kind]))["isReserve"] =
                (variant.reserves & kind_bit(static_cast<Kind>(kind))) != 0;
        }
        variants.push_back({{"name", name},
                            {"layout", layout_name(variant)},
                            {"isOwn", !built_in.find_if_any(name)},
                            {"pieces", pieces}});
    }
    return {{"variants", variants}};
}

}  // namespace riposte::web
