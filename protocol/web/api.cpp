#include "protocol/web/api.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/web/analysis.hpp"
#include "protocol/web/score.hpp"

namespace riposte::web {
namespace {

constexpr Milliseconds hint_time{700};
constexpr int max_analysis_milliseconds = 10'000;
constexpr int max_clock_milliseconds = 1'000'000'000;
constexpr int max_lines = 5;

int integer_field(const Json& object, const std::string& name, int min, int max) {
    const Json& value = object.at(name);
    if (!value.is_number_integer())
        throw InputError(fmt::format("{} must be a whole number", name));
    return static_cast<int>(parse_integer(value.dump(), name, min, max));
}

int level_of(const Json& request) { return integer_field(request, "level", 1, max_level); }

Question question_of(const Json& request) {
    Question question{request.at("client").get<std::string>(), read_game(request.at("game"))};
    if (!request.contains("clock") || request.at("clock").is_null()) return question;
    const Json& clock = request.at("clock");
    const auto time = [](const Json& object, std::string_view name) {
        return Milliseconds(integer_field(object, std::string(name), 0, max_clock_milliseconds));
    };
    for (const Color color : colors) {
        question.limits.clocks[color] =
            PlayerClock{time(clock.at("remaining"), color_name(color)), time(clock, "increment")};
    }
    return question;
}

Json snapshot_route(const Json& request) {
    const Game game = read_game(request.at("game"));
    return snapshot_json(game,
                         integer_field(request, "ply", 0, static_cast<int>(game.ply_count())));
}

Json decide_route(Opponent& opponent, const Json& request) {
    return {{"token", opponent.decide(question_of(request), level_of(request))}};
}

Json reveal_route(Opponent& opponent, const Json& request) {
    const auto answer = request.at("answer").get<std::string>();
    return {{"token", opponent.reveal(question_of(request), level_of(request), answer)}};
}

Json analyse_route(SharedEngine& engine, const Json& request) {
    Question question = question_of(request);
    question.limits.move_time =
        Milliseconds(integer_field(request, "milliseconds", 1, max_analysis_milliseconds));
    question.line_count = integer_field(request, "lines", 1, max_lines);
    return analyse(engine, question);
}

Json hint_route(SharedEngine& engine, const Json& request) {
    Question question = question_of(request);
    question.limits.move_time = hint_time;
    return analyse(engine, question);
}

/// The body is the file itself, in whatever encoding it was saved.
Json load_route(std::string_view body, const Parameters& parameters) {
    std::optional<std::size_t> index;
    if (const auto found = parameters.find("index"); found != parameters.end()) {
        index = parse_integer(found->second, "index", 0, std::numeric_limits<int>::max());
    }
    const auto variant = parameters.find("variant");
    return load_score(body, index, variant == parameters.end() ? "" : variant->second);
}

/// A message may quote the user's text cut off in the middle of a character.
std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::optional<std::string> Api::answer(std::string_view route, std::string_view body,
                                       const Parameters& parameters) {
    try {
        if (route == "load") return text_of(load_route(body, parameters));
        if (route == "save") return text_of({{"pgn", save_score(Json::parse(body))}});
        if (route == "snapshot") return text_of(snapshot_route(Json::parse(body)));
        if (route == "decide") return text_of(decide_route(opponent_, Json::parse(body)));
        if (route == "reveal") return text_of(reveal_route(opponent_, Json::parse(body)));
        if (route == "analyse") return text_of(analyse_route(analyst_, Json::parse(body)));
        if (route == "hint") return text_of(hint_route(adviser_, Json::parse(body)));
        return std::nullopt;
    } catch (const InputError& error) {
        return text_of({{"error", error.what()}});
    } catch (const Json::exception& error) {
        return text_of({{"error", fmt::format("malformed request: {}", error.what())}});
    }
}

}  // namespace riposte::web
