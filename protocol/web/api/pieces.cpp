#include "protocol/web/api/pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "bench/openings/setups.hpp"
#include "movegen/pieces/move_diagram.hpp"
#include "movegen/pieces/movement_words.hpp"
#include "movegen/support/text.hpp"

namespace riposte::web {
namespace {

/// The Marks of a move diagram (see page/state/types.js).
Json marks_json(const PieceType& type) {
    // A nightrider's second leap would not show within three squares.
    const auto rides_far = [](const MoveComponent& component) {
        return component.range > 1 && lame_path(component.step).size() > 1;
    };
    Json marks = Json::array();
    for (const MoveMark& mark :
         move_diagram(type, std::ranges::any_of(type.components, rides_far) ? 4 : 3)) {
        marks.push_back({{"files", mark.offset.files},
                         {"ranks", mark.offset.ranks},
                         {"way", mark.motion},
                         {"mode", mark.mode},
                         {"first", mark.is_first_move},
                         {"goesOn", mark.goes_on}});
    }
    return marks;
}

/// The colour that starts with this piece or promotes to it. Null if both do, or neither.
Json owner_json(const Variant& variant, Kind kind) {
    const std::string_view start = split_words(variant.start_fen).front();
    const auto is_available_to = [&](Color color) {
        return start.find(variant.letter_of(make_piece(color, kind))) != std::string_view::npos ||
               (variant.promotions[color] & kind_bit(kind)) != 0;
    };
    if (is_available_to(white) == is_available_to(black)) return nullptr;
    return color_name(is_available_to(white) ? white : black);
}

}  // namespace

Json kind_json(const PieceType& type) {
    return {{"kind", type.name_in_sentence()}, {"letter", std::string(1, type.letter)}};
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
            const KindSet own = kind_bit(static_cast<Kind>(kind));
            Json& piece = pieces.emplace_back(kind_json(variant.pieces[kind]));
            piece["isReserve"] = (variant.reserves & own) != 0;
            piece["castles"] =
                ((variant.castling_partners[white] | variant.castling_partners[black]) & own) != 0;
        }
        variants.push_back({{"name", name},
                            {"layout", variant.traits().layout},
                            {"isOwn", !built_in.find_if_any(name)},
                            {"pieces", pieces},
                            {"notes", variant.notes}});
    }
    Json errors = Json::array();
    for (const auto& reject : catalog.rejects()) errors.push_back(reject.cause);
    return {{"variants", variants}, {"errors", errors}};
}

Json random_start_json(const VariantPtr& variant, std::uint64_t seed) {
    const Game game(variant);
    // The players choose armies and musketeers themselves.
    if (game.phase() != Phase::move) return start_json(game);
    Random random(seed);
    return start_json(openings::set_up(variant, "", random));
}

std::string setup_title(const Game& game) {
    if (openings::setup_of(game).empty()) return "";
    const BoardView view = game.view();
    if (view.armies) {
        return fmt::format("{} against {}", army_name(view.armies->front()),
                           army_name(view.armies->back()));
    }
    const auto& pieces = game.variant().pieces;
    return fmt::format("{} and {}", pieces[view.reserves[0]].name, pieces[view.reserves[1]].name);
}

}  // namespace riposte::web
