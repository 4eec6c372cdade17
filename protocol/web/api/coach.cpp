#include "protocol/web/api/coach.hpp"

#include <nlohmann/json.hpp>

#include "bench/analysis/annotator.hpp"
#include "bench/analysis/puzzles/puzzle.hpp"
#include "movegen/support/error.hpp"
#include "protocol/web/api/game_record.hpp"
#include "protocol/web/server/page.hpp"

namespace riposte::web {
namespace {

Limits review_limits() {
    Limits limits;
    limits.nodes = 50'000;
    return limits;
}

}  // namespace

Json review(EngineLease& lease, pgn::Record record) {
    const auto total = static_cast<double>(record.game.ply_count());
    Json removed = Json::array();
    for (const VariationStart& variation : remove_engine_comments(record)) {
        removed.push_back({{"index", variation.ply}, {"token", variation.token}});
    }
    annotate(record, lease.engine(), review_limits(), [&](std::size_t done) {
        const Json news = {{"done", static_cast<double>(done) / total}};
        if (!lease.is_wanted(news.dump())) throw InputError("the review was stopped");
    });
    return {{"record", record_json(record)}, {"removed", removed}};
}

Json judge_attempt(EngineLease& lease, const Game& game, Action action) {
    const auto verdict = judge_action(game, action, lease.engine(), review_limits());
    return {{"grade", verdict ? Json(verdict->grade) : Json()}};
}

Json prove_win(EngineLease& lease, const Game& game, int turns, std::optional<Action> first) {
    SearchRequest search_request{game};
    search_request.limits.mate = turns;
    if (first) search_request.limits.candidates = {*first};
    // With several lines only the mate prover answers, and its line has the longest defence.
    search_request.line_count = 2;
    const SearchResult result = lease.search(std::move(search_request));
    if (!result.decision.mate_verdict) throw InputError("no proof was finished");
    Json tokens = Json::array();
    if (!result.decision.mate_verdict->keys.empty()) {
        for (const Ply& ply : game.preview(result.lines.at(0).actions)) {
            tokens.push_back(ply.token);
        }
    }
    return {{"line", tokens}};
}

Json puzzles_json(const VariantCatalog& catalog) {
    Json list = Json::array();
    for (const auto& puzzle : puzzles::read_puzzles(page_file("puzzles.epd").value(), catalog)) {
        list.push_back(
            {{"theme", puzzle.theme}, {"start", start_json(puzzle.game)}, {"turns", puzzle.turns}});
    }
    return {{"puzzles", list}};
}

}  // namespace riposte::web
