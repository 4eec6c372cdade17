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
/// Idle engines are released before a larger file is read, to free memory.
constexpr std::size_t large_file_bytes = 1 << 18;

/// A request whose body is JSON.
struct Request {
    Json body;
    const VariantCatalog& catalog;
    const NetworkChoice& networks;
    EnginePool& engines;
    const ProgressCallback& on_progress;

    Game game() const { return read_game(body.at("game"), catalog); }
    std::string text(const std::string& name) const { return body.at(name).get<std::string>(); }

    EngineLease lease(std::string_view purpose, const Game& searched) const {
        // Load the network first: the static board may not have fetched it yet, and a search
        // cannot report that.
        networks.for_family(searched.variant().family);
        return engines.lease(fmt::format("{} {}", purpose, text("client")), on_progress);
    }

    /// The legal action that this field names. It may not be a sealed one.
    Action action(const Game& position, const std::string& name) const {
        const Action parsed = position.parse(text(name));
        if (parsed.type() == ActionType::sealed)
            throw InputError(name + " must be a real action, not a sealed one");
        return parsed;
    }

    SearchRequest search_request() const {
        SearchRequest asked{game()};
        if (!body.contains("clock") || body.at("clock").is_null()) return asked;
        const Json& clock = body.at("clock");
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

    /// A null rating is full strength.
    SearchRequest opponent_request() const {
        SearchRequest asked = search_request();
        if (!body.at("rating").is_null()) {
            asked.rating = integer_field(body, "rating", min_rating, max_rating);
        }
        return asked;
    }
};

Json prepare_route(const Request& request) {
    request.networks.for_family(request.catalog.find(request.text("variant"))->family);
    return Json::object();
}

Json start_route(const Request& request) {
    const int seed = integer_field(request.body, "seed", 0, std::numeric_limits<int>::max());
    return random_start_json(request.catalog.find(request.text("variant")), seed);
}

Json decide_route(const Request& request) {
    const SearchRequest search_request = request.opponent_request();
    EngineLease lease = request.lease("opponent", search_request.game);
    return {{"token", decide(lease, search_request)}};
}

Json reveal_route(const Request& request) {
    const SearchRequest search_request = request.opponent_request();
    EngineLease lease = request.lease("opponent", search_request.game);
    return {{"token", reveal(lease, search_request, request.text("answer"))}};
}

Json analyse_route(const Request& request) {
    SearchRequest search_request = request.search_request();
    search_request.limits.move_time =
        Milliseconds(integer_field(request.body, "milliseconds", 1, max_analysis_milliseconds));
    search_request.line_count = integer_field(request.body, "lines", 1, max_lines);
    EngineLease lease = request.lease("analyst", search_request.game);
    return analyse(lease, search_request);
}

Json hint_route(const Request& request) {
    SearchRequest search_request = request.search_request();
    search_request.limits.move_time = hint_time;
    EngineLease lease = request.lease("adviser", search_request.game);
    return analyse(lease, search_request);
}

Json review_route(const Request& request) {
    pgn::Record record = read_record(request.body.at("record"), request.catalog);
    EngineLease lease = request.lease("reviewer", record.game);
    return review(lease, std::move(record));
}

Json judge_route(const Request& request) {
    const Game game = request.game();
    EngineLease lease = request.lease("judge", game);
    return judge_attempt(lease, game, request.action(game, "token"));
}

Json prove_route(const Request& request) {
    const Game game = request.game();
    std::optional<Action> first;
    if (request.body.contains("token")) first = request.action(game, "token");
    EngineLease lease = request.lease("prover", game);
    return prove_win(lease, game, integer_field(request.body, "turns", 0, max_puzzle_turns), first);
}

Json save_route(const Request& request) {
    return {{"pgn", pgn::write(read_record(request.body.at("record"), request.catalog))}};
}

Json position_route(const Request& request) {
    return {{"text", position_text(request.game(), request.catalog)}};
}

Json set_up_route(const Request& request) {
    const Game game = read_draft(request.body.at("draft"), request.catalog);
    const Outcome outcome = game.outcome();
    return {{"start", start_json(game)},
            {"fen", game.fen()},
            {"ending", ending_json(outcome.result, outcome.reason)}};
}

const std::map<std::string_view, Json (*)(const Request&)> json_routes = {
    {"variants", [](const Request& request) { return variants_json(request.catalog); }},
    {"snapshot", [](const Request& request) { return snapshot_json(request.game()); }},
    {"plies",
     [](const Request& request) { return plies_json(request.body.at("record"), request.catalog); }},
    {"start", start_route},
    {"prepare", prepare_route},
    {"decide", decide_route},
    {"reveal", reveal_route},
    {"analyse", analyse_route},
    {"hint", hint_route},
    {"review", review_route},
    {"judge", judge_route},
    {"puzzles", [](const Request& request) { return puzzles_json(request.catalog); }},
    {"prove", prove_route},
    {"save", save_route},
    {"position", position_route},
    {"draft", [](const Request& request) { return draft_json(request.game()); }},
    {"set-up", set_up_route},
};

LoadRequest parse_load_query(const Parameters& parameters, const VariantCatalog& catalog) {
    LoadRequest wanted;
    for (const auto& [name, value] : parameters) {
        constexpr int most = std::numeric_limits<int>::max();
        if (name == "index") wanted.index = parse_integer(value, name, 0, most);
        if (name == "first") wanted.first = parse_integer(value, name, 0, most);
        if (name == "variant" && !value.empty()) wanted.variant = catalog.find(value);
    }
    return wanted;
}

/// Replaces invalid UTF-8, because an error message may cut the user's text inside a character.
std::string serialize(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

bool Api::has_route(std::string_view route) {
    return route == "load" || json_routes.contains(route);
}

std::string Api::answer(std::string_view route, std::string_view body, const Parameters& parameters,
                        const ProgressCallback& on_progress) {
    try {
        if (!has_route(route)) throw InputError("there is no such route");
        if (route != "load") {
            const Request request{Json::parse(body), catalog_, networks_, engines_, on_progress};
            return serialize(json_routes.at(route)(request));
        }
        // The body of a load request is the file itself, in any encoding.
        if (body.size() > large_file_bytes) engines_.release_idle();
        return serialize(load_file(body, parse_load_query(parameters, catalog_), catalog_));
    } catch (const Json::exception& error) {
        return serialize({{"error", fmt::format("malformed request: {}", error.what())}});
    } catch (const std::bad_alloc&) {
        return serialize({{"error", "the engine has run out of memory"}});
    } catch (const std::exception& error) {
        return serialize({{"error", error.what()}});
    }
}

}  // namespace riposte::web
