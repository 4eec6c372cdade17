#include "protocol/library/searcher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/library/json.hpp"

namespace riposte::library {
namespace {

struct Request {
    Limits limits;
    int line_count;
};

void read_limit(const Game& game, const std::string& name, const std::string& value,
                Request& request) {
    const auto count = [&](int min, int max = std::numeric_limits<int>::max()) {
        return static_cast<int>(parse_integer(value, name, min, max));
    };
    Limits& limits = request.limits;
    if (name == "nodes") {
        limits.nodes = parse_integer(value, name, 1, std::numeric_limits<std::int64_t>::max());
    } else if (name == "depth") {
        limits.depth = count(1);
    } else if (name == "mate") {
        limits.mate = count(1, max_depth / 2);
    } else if (name == "movetime") {
        limits.move_time = Milliseconds(count(0));
    } else if (name == "wtime" || name == "btime" || name == "winc" || name == "binc") {
        std::optional<PlayerClock>& clock = limits.clocks[name.front() == 'w' ? white : black];
        if (!clock) clock = PlayerClock{};
        (name.ends_with("time") ? clock->remaining : clock->increment) = Milliseconds(count(0));
    } else if (name == "movestogo") {
        limits.moves_to_go = count(1);
    } else if (name == "multipv") {
        request.line_count = count(1, 500);
    } else if (name == "searchmoves") {
        for (const std::string_view token : split_words(value)) {
            limits.candidates.push_back(parse_legal(game, token));
        }
        if (limits.candidates.empty()) throw InputError("searchmoves names no action");
    } else {
        throw InputError(fmt::format("there is no limit {}", quote(name)));
    }
}

Request read_request(const Game& game, const Arguments& arguments, int line_count) {
    Request request{{}, line_count};
    for (std::size_t i = 0; i + 1 < arguments.size(); i += 2) {
        read_limit(game, arguments[i], arguments[i + 1], request);
    }
    Limits& limits = request.limits;
    if (!limits.nodes && !limits.depth && !limits.mate && !limits.move_time &&
        !limits.clocks[game.actor()]) {
        limits.move_time = Milliseconds(1000);
    }
    return request;
}

bool has_same_rules(const Variant& first, const Variant& second) {
    return first.definition == second.definition && first.chess960 == second.chess960 &&
           first.check_forfeits_gate == second.check_forfeits_gate;
}

std::string line_json(const Game& game, const PvLine& line, const MixedStrategy& strategy) {
    const Assessment& score = line.assessment;
    std::vector<std::string> pv;
    for (const Ply& ply : game.preview(line.actions)) pv.push_back(ply.token);
    std::vector<std::string> odds;
    for (const auto& [action, probability] : strategy) {
        odds.push_back(json::member(game.token(action), fmt::format("{}", probability)));
    }
    return json::object(
        {json::member("score", std::to_string(score.centipawns)),
         json::member("mate", score.mate_in ? std::to_string(*score.mate_in) : "null"),
         json::member("pv", json::strings(pv)), json::member("depth", std::to_string(line.depth)),
         json::member("nodes", std::to_string(line.nodes)),
         json::member("odds", json::object(odds))});
}

}  // namespace

void Searcher::set_option(std::string_view name, std::string_view value) {
    for (const std::string_view rule :
         {"UCI_Variant", "UCI_Chess960", "CheckForfeitsGate", "VariantPath"}) {
        if (!equals_ignoring_case(name, rule)) continue;
        throw InputError(
            fmt::format("{} is not an option here: the rules are those of the game", rule));
    }
    // The system would end a file's name there.
    if (value.find('\0') != std::string_view::npos) {
        throw InputError(fmt::format("the value of {} has a zero byte", quote(name)));
    }
    engine_.set_option(name, value);
    if (equals_ignoring_case(name, "MultiPV")) default_line_count_ = engine_.options().multi_pv;
}

void Searcher::start(const Game& game, bool is_analysis, const Arguments& limits) {
    // The caller may have stopped the last search and left without its result.
    engine_.wait();
    Request request = read_request(game, limits, default_line_count_);
    if (!is_analysis && game.legal_actions().empty()) {
        throw InputError(fmt::format("the game is over by {}", game.outcome().reason));
    }
    // Loads the network here, where a failure is an exception.
    engine_.options().networks.for_variant(game.variant());
    engine_.set_option("MultiPV", std::to_string(is_analysis ? request.line_count : 1));
    engine_.set_option("UCI_AnalyseMode", json::boolean(is_analysis));
    if (!has_same_rules(game.variant(), engine_.game().variant())) engine_.new_game();
    engine_.set_game(game);

    lines_.clear();
    strategy_.clear();
    ended_ = {};
    has_ended_ = ended_.get_future();
    engine_.go(std::move(request.limits),
               {.on_line =
                    [this](const Game&, const PvLine& line) {
                        if (line.rank == 1) report_.clear();
                        report_.push_back(line);
                        if (report_.size() >= lines_.size()) lines_ = report_;
                    },
                .on_strategy = [this](const Game&, const MixedStrategy& odds) { strategy_ = odds; },
                .on_decision =
                    [this](const Game&, const Decision& decision) {
                        action_ = decision.action;
                        ended_.set_value();
                    }});
}

bool Searcher::wait_for(Milliseconds timeout) const {
    return !has_ended_.valid() || has_ended_.wait_for(timeout) == std::future_status::ready;
}

std::string Searcher::finish() {
    engine_.wait();
    const Game& game = engine_.game();
    std::vector<std::string> lines;
    lines.reserve(lines_.size());
    for (const PvLine& line : lines_) lines.push_back(line_json(game, line, strategy_));
    return json::object(
        {json::member("action", action_ ? json::string(game.token(action_)) : "null"),
         json::member("lines", json::array(lines))});
}

}  // namespace riposte::library
