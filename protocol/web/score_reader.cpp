#include "protocol/web/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "movegen/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/support/text_file.hpp"

namespace riposte::web {
namespace {

/// Every request replays its game, which this keeps quick.
constexpr std::size_t max_plies = 20'000;

constexpr std::array<const char*, 2> name_tags = {"White", "Black"};

void check_length(std::size_t plies) {
    if (plies > max_plies) {
        throw InputError(fmt::format("the game has {} actions, more than {}", plies, max_plies));
    }
}

Json game_json(const Game& game) {
    const Variant& variant = game.variant();
    return {{"variant", variant.name},
            {"chess960", variant.chess960},
            {"checkForfeitsGate", variant.check_forfeits_gate},
            {"fen", game.has_standard_start() ? Json() : Json(game.start_fen())},
            {"tokens", game.tokens()}};
}

Json score_json(const pgn::Record& record) {
    const std::string termination = pgn::find_tag(record.tags, "Termination").value_or("");
    const std::string reason = lowercase(termination) == "normal" ? "" : termination;
    const bool is_evident = record.game.outcome().result == record.result;
    Json score = {
        {"game", game_json(record.game)},
        {"comments", Json::object()},
        {"tags", Json::array()},
        {"ending",
         is_evident || record.is_cut_short ? Json() : ending_json(record.result, reason)}};
    for (const Color color : colors) {
        const std::string name = pgn::find_tag(record.tags, name_tags[color]).value_or("");
        score["names"][std::string(color_name(color))] =
            name.empty() || name == "?" ? name_tags[color] : name;
    }
    for (std::size_t count = 0; count < record.annotations.size(); ++count) {
        const std::string comment = record.annotations[count].full_comment();
        if (!comment.empty()) score["comments"][std::to_string(count)] = comment;
    }
    for (const pgn::Tag& tag : record.tags) {
        // An ending brings its own Termination, which must go when a take-back undoes it.
        const std::string name = lowercase(tag.name);
        if (name == "white" || name == "black" || name == "termination") continue;
        score["tags"].push_back(Json::array({tag.name, tag.value}));
    }
    return score;
}

std::string title_of(const pgn::GameText& text) {
    if (!text.position.empty()) return text.position;
    return fmt::format("{} – {}, {}", pgn::find_tag(text.tags, "White").value_or("?"),
                       pgn::find_tag(text.tags, "Black").value_or("?"), result_text(text.result));
}

Json loaded(const pgn::Record& record) {
    return {{"score", score_json(record)}, {"notes", record.notes}};
}

}  // namespace

Game read_game(const Json& game) {
    auto variant =
        std::make_shared<Variant>(*builtin_variant(game.at("variant").get<std::string>()));
    variant->chess960 = game.value("chess960", variant->chess960);
    variant->check_forfeits_gate = game.value("checkForfeitsGate", false);
    const Json& fen = game.at("fen");
    Game result = fen.is_null() ? Game(variant) : Game(variant, fen.get<std::string>());
    check_length(game.at("tokens").size());
    for (const Json& token : game.at("tokens")) result.play(result.parse(token.get<std::string>()));
    return result;
}

Json load_score(std::string_view bytes, std::optional<std::size_t> index,
                std::string_view variant_name) {
    const std::string text = decode_text(bytes);
    if (trim(text).empty()) throw InputError("there is no FEN or PGN to load");
    const VariantPtr chosen = variant_name.empty() ? nullptr : builtin_variant(variant_name);

    std::vector<std::string> titles;
    std::optional<pgn::GameText> wanted;
    pgn::Scanner scanner(text);
    while (auto game = scanner.next()) {
        titles.push_back(title_of(*game));
        if (titles.size() - 1 == index.value_or(0)) wanted = std::move(game);
    }
    if (!index && titles.size() > 1) return {{"titles", titles}};
    if (!wanted) throw InputError(fmt::format("the PGN has no game {}", index.value_or(0) + 1));
    const pgn::Record record = pgn::replay(*wanted, VariantCatalog(), chosen);
    check_length(record.game.ply_count());
    return loaded(record);
}

std::string save_score(const Json& score) {
    pgn::Record record{read_game(score.at("game"))};
    if (record.game.has_sealed_choice()) record.game.undo();
    record.result = record.game.outcome().result;
    for (const Color color : colors) {
        const Json& name = score.at("names").at(std::string(color_name(color)));
        record.tags.push_back({name_tags[color], name.get<std::string>()});
    }
    for (const Json& tag : score.at("tags")) {
        record.tags.push_back({tag.at(0).get<std::string>(), tag.at(1).get<std::string>()});
    }
    if (const Json& ending = score.at("ending"); !ending.is_null()) {
        const auto result = ending.at("result").get<std::string>();
        const auto reason = ending.at("reason").get<std::string>();
        record.result = pgn::to_result(result).value_or(record.result);
        if (!reason.empty()) record.tags.push_back({"Termination", reason});
    }
    for (std::size_t count = 0; count <= record.game.ply_count(); ++count) {
        record.annotations.emplace_back().add_comment(
            score.at("comments").value(std::to_string(count), ""));
    }
    return pgn::write(record);
}

}  // namespace riposte::web
