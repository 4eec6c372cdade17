#include "protocol/web/api/api.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/records/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/web/api/analysis.hpp"
#include "protocol/web/api/coach.hpp"
#include "protocol/web/api/draft.hpp"
#include "protocol/web/api/files.hpp"
#include "protocol/web/api/game_record.hpp"
#include "protocol/web/api/opponent.hpp"
#include "protocol/web/api/pieces.hpp"

namespace riposte::web {
namespace {

constexpr Milliseconds hint_time{700};
constexpr int max_analysis_milliseconds = 10'000;
constexpr int max_clock_milliseconds = 1'000'000'000;
constexpr int max_lines = 5;
constexpr int max_puzzle_turns = 5;
/// A file of this size may need the memory that idle engines hold.
constexpr std::size_t large_file_bytes = 1 << 18;

/// A request whose body is JSON.
struct Call {
    Json request;
    const VariantCatalog& catalog;
    const NetworkChoice& networks;
    EnginePool& engines;
    const Pulse& pulse;

    Game game() const { return read_game(request.at("game"), catalog); }
    std::string text(const std::string& name) const { return request.at(name).get<std::string>(); }
    int level() const { return integer_field(request, "level", 1, max_level); }

    Lease lease(std::string_view purpose, const Game& searched) const {
        // The static board may lack it yet, and a search has no way to say so.
        networks.for_family(searched.variant().family);
        return engines.lease(fmt::format("{} {}", purpose, text("client")), pulse);
    }

    /// A legal action in clear.
    Action action(const Game& position, const std::string& name) const {
        const Action parsed = position.parse(text(name));
        if (parsed.type() == ActionType::sealed) throw InputError(name + " must be in clear");
        return parsed;
    }

    Question question() const {
        Question asked{game()};
        if (!request.contains("clock") || request.at("clock").is_null()) return asked;
        const Json& clock = request.at("clock");
        const auto time = [](const Json& object, std::string_view name) {
            return Milliseconds(
                integer_field(object, std::string(name), 0, max_clock_milliseconds));
        };
        for (const Color color : colors) {
            asked.limits.clocks[color] = PlayerClock{time(clock.at("remaining"), color_name(color)),
                                                     time(clock, "increment")};
        }
        return asked;
    }
};

Json prepare_route(const Call& call) {
    call.networks.for_family(call.catalog.find(call.text("variant"))->family);
    return Json::object();
}

Json start_route(const Call& call) {
    const int seed = integer_field(call.request, "seed", 0, std::numeric_limits<int>::max());
    return random_start_json(call.catalog.find(call.text("variant")), seed);
}

Json decide_route(const Call& call) {
    const Question question = call.question();
    Lease lease = call.lease("opponent", question.game);
    return {{"token", decide(lease, question, call.level())}};
}

Json reveal_route(const Call& call) {
    const Question question = call.question();
    Lease lease = call.lease("opponent", question.game);
    return {{"token", reveal(lease, question, call.level(), call.text("answer"))}};
}

Json analyse_route(const Call& call) {
    Question question = call.question();
    question.limits.move_time =
        Milliseconds(integer_field(call.request, "milliseconds", 1, max_analysis_milliseconds));
    question.line_count = integer_field(call.request, "lines", 1, max_lines);
    Lease lease = call.lease("analyst", question.game);
    return analyse(lease, question);
}

Json hint_route(const Call& call) {
    Question question = call.question();
    question.limits.move_time = hint_time;
    Lease lease = call.lease("adviser", question.game);
    return analyse(lease, question);
}

Json review_route(const Call& call) {
    pgn::Record record = read_score(call.request.at("score"), call.catalog);
    Lease lease = call.lease("reviewer", record.game);
    return review(lease, std::move(record));
}

Json judge_route(const Call& call) {
    const Game game = call.game();
    Lease lease = call.lease("judge", game);
    return judge_attempt(lease, game, call.action(game, "token"));
}

Json prove_route(const Call& call) {
    const Game game = call.game();
    std::optional<Action> first;
    if (call.request.contains("token")) first = call.action(game, "token");
    Lease lease = call.lease("prover", game);
    return prove_win(lease, game, integer_field(call.request, "turns", 0, max_puzzle_turns), first);
}

Json save_route(const Call& call) {
    return {{"pgn", pgn::write(read_score(call.request.at("score"), call.catalog))}};
}

Json position_route(const Call& call) {
    return {{"text", position_text(call.game(), call.catalog)}};
}

Json set_up_route(const Call& call) {
    const Game game = read_draft(call.request.at("draft"), call.catalog);
    const Outcome outcome = game.outcome();
    return {{"start", start_json(game)},
            {"fen", game.fen()},
            {"ending", ending_json(outcome.result, outcome.reason)}};
}

const std::map<std::string_view, Json (*)(const Call&)> json_routes = {
    {"variants", [](const Call& call) { return variants_json(call.catalog); }},
    {"snapshot", [](const Call& call) { return snapshot_json(call.game()); }},
    {"plies", [](const Call& call) { return plies_json(call.request.at("score"), call.catalog); }},
    {"start", start_route},
    {"prepare", prepare_route},
    {"decide", decide_route},
    {"reveal", reveal_route},
    {"analyse", analyse_route},
    {"hint", hint_route},
    {"review", review_route},
    {"judge", judge_route},
    {"puzzles", [](const Call& call) { return puzzles_json(call.catalog); }},
    {"prove", prove_route},
    {"save", save_route},
    {"position", position_route},
    {"draft", [](const Call& call) { return draft_json(call.game()); }},
    {"set-up", set_up_route},
};

Wanted wanted_by(const Parameters& parameters, const VariantCatalog& catalog) {
    Wanted wanted;
    for (const auto& [name, value] : parameters) {
        constexpr int most = std::numeric_limits<int>::max();
        if (name == "index") wanted.index = parse_integer(value, name, 0, most);
        if (name == "first") wanted.first = parse_integer(value, name, 0, most);
        if (name == "variant" && !value.empty()) wanted.variant = catalog.find(value);
    }
    return wanted;
}

/// A message may quote the user's text cut off in the middle of a character.
std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

bool Api::has_route(std::string_view route) {
    return route == "load" || json_routes.contains(route);
}

std::string Api::answer(std::string_view route, std::string_view body, const Parameters& parameters,
                        const Pulse& pulse) {
    try {
        if (!has_route(route)) throw InputError("there is no such route");
        if (route != "load") {
            const Call call{Json::parse(body), catalog_, networks_, engines_, pulse};
            return text_of(json_routes.at(route)(call));
        }
        // This body is the file itself, in whatever encoding it was saved.
        if (body.size() > large_file_bytes) engines_.release_idle();
        return text_of(load_file(body, wanted_by(parameters, catalog_), catalog_));
    } catch (const Json::exception& error) {
        return text_of({{"error", fmt::format("malformed request: {}", error.what())}});
    } catch (const std::bad_alloc&) {
        return text_of({{"error", "the engine has run out of memory"}});
    } catch (const std::exception& error) {
        return text_of({{"error", error.what()}});
    }
}

}  // namespace riposte::web
