#include "protocol/web/api/pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "bench/openings/setups.hpp"
#include "movegen/game/shuffle.hpp"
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

/// A Setup of page/state/types.js. Null if a new game has nothing to pick.
Json setup_json(const VariantPtr& variant) {
    const SetupRules setup = variant->traits().setup;
    if (setup.options.empty()) return nullptr;
    // A variant's start position may lie after the picks.
    if (const Phase phase = Game(variant).phase(); phase != Phase::pick && phase != Phase::army) {
        return nullptr;
    }
    Json options = Json::array();
    for (const SetupOption& option : setup.options) {
        options.push_back({{"token", option.token}, {"name", option.name}});
    }
    return {{"subject", setup.subject},
            {"options", options},
            {"allowsSamePick", setup.allows_same_pick}};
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
                            {"hasDuels", variant.traits().has_duels},
                            {"pieces", pieces},
                            {"setup", setup_json(catalog.find(name))},
                            {"notes", variant.notes}});
    }
    Json errors = Json::array();
    for (const auto& reject : catalog.rejects()) errors.push_back(reject.cause);
    return {{"variants", variants}, {"errors", errors}, {"notes", catalog.file_notes()}};
}

Json random_start_json(const VariantPtr& variant, std::uint64_t seed) {
    Random random(seed);
    return start_json(new_game(variant, random));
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
