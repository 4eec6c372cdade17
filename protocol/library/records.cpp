#include "protocol/library/records.hpp"

#include <fmt/format.h>

#include <optional>
#include <vector>

#include "engine/records/pgn/pgn.hpp"
#include "engine/text/text_decoder.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/library/json.hpp"
#include "protocol/library/state.hpp"
#include "protocol/library/variants.hpp"

namespace riposte::library {
namespace {

Result parse_result(std::string_view text) {
    for (const Result result :
         {Result::open, Result::white_wins, Result::black_wins, Result::draw}) {
        if (text == result_text(result)) return result;
    }
    throw InputError(
        fmt::format("the Result tag must be 1-0, 0-1, 1/2-1/2 or *, not {}", quote(text)));
}

std::string record_json(const pgn::Record& record) {
    std::vector<std::string> tags;
    for (const pgn::Tag& tag : record.tags) {
        tags.push_back(json::member(tag.name, json::string(tag.value)));
    }
    tags.push_back(json::member("Result", json::string(result_text(record.result))));
    return json::object({json::member("game", json::string(save_game(record.game))),
                         json::member("tags", json::object(tags)),
                         json::member("notes", json::strings(record.notes))});
}

}  // namespace

std::string write_pgn(const Game& game, const Arguments& tags) {
    pgn::Record record{game};
    for (std::size_t i = 0; i + 1 < tags.size(); i += 2) {
        record.tags.push_back({tags[i], tags[i + 1]});
    }
    record.result = parse_result(pgn::find_tag(record.tags, "Result").value_or("*"));
    if (record.result == Result::open) record.result = game.outcome().result;
    // No reader accepts "army?" or "bid?", so a comment stands for it.
    if (game.last_action().type() == ActionType::sealed) {
        record.game.undo();
        record.annotations.resize(game.ply_count());
        record.annotations.back().comment =
            fmt::format("{} has made a sealed choice", color_name(record.game.actor()));
    }
    return pgn::write(record);
}

PgnReader::PgnReader(std::string_view text) : scanner_(normalize_text(std::string(text))) {}

std::string PgnReader::next() {
    const std::optional<pgn::GameText> text = scanner_.next();
    if (!text) return "null";
    try {
        return record_json(pgn::replay(*text, known_variants()));
    } catch (const InputError& error) {
        return json::object({json::member("error", json::string(error.what()))});
    }
}

}  // namespace riposte::library
