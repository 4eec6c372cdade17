#include "protocol/web/api/analysis.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "eval/win_rate.hpp"
#include "protocol/web/api/opponent.hpp"

namespace riposte::web {
namespace {

/// From White's point of view. The expected score is on Review's scale, so that the graph agrees
/// with the marks.
Json evaluation_json(const Assessment& assessment, Color actor) {
    const int sign = actor == white ? 1 : -1;
    return {{"centipawns", sign * assessment.centipawns},
            {"mateIn", assessment.mate_in ? Json(sign * *assessment.mate_in) : Json()},
            {"isDrawn", assessment.is_known_draw},
            {"expected", nominal_expected_points(sign * assessment.centipawns)}};
}

Json evaluation_json(Result result) {
    if (result == Result::draw)
        return evaluation_json({.mate_in = std::nullopt, .is_known_draw = true}, white);
    const Assessment won = {.centipawns = win_score, .mate_in = 0};
    return evaluation_json(won, result == Result::white_wins ? white : black);
}

Json line_json(const Game& game, const PvLine& line) {
    Json plies = Json::array();
    for (const Ply& ply : game.preview(line.actions)) {
        plies.push_back(ply_json(game.variant(), ply));
    }
    return {{"evaluation", evaluation_json(line.assessment, game.actor())},
            {"first", action_json(game, line.actions.front())},
            {"plies", plies}};
}

/// Lists every legal action, including those with probability 0.
Json odds_json(const Game& game, const MixedStrategy& odds) {
    Json chances = Json::array();
    for (const Action action : game.legal_actions()) {
        const auto is_it = [&](const ActionProbability& chance) { return chance.action == action; };
        const auto found = std::find_if(odds.begin(), odds.end(), is_it);
        const double probability = found == odds.end() ? 0.0 : found->probability;
        chances.push_back({{"token", game.token(action)}, {"probability", probability}});
    }
    return {{"color", color_name(game.actor())}, {"chances", chances}};
}

/// A short search may end with too few PVs. Adds the others at depth 1, and sorts them best first.
void add_missing_lines(EngineLease& lease, SearchRequest request, std::vector<PvLine>& lines) {
    std::vector<Action> others = request.game.legal_actions();
    for (const PvLine& line : lines) std::erase(others, line.actions.front());
    request.line_count -= static_cast<int>(lines.size());
    if (request.line_count > 0 && !others.empty() && lease.is_wanted()) {
        request.limits = {};
        request.limits.depth = 1;
        request.limits.candidates = others;
        for (const PvLine& line : lease.search(request).lines) lines.push_back(line);
    }
    if (lines.empty()) return;
    std::stable_sort(lines.begin() + 1, lines.end(), [](const PvLine& a, const PvLine& b) {
        return a.assessment.centipawns > b.assessment.centipawns;
    });
}

}  // namespace

Json analyse(EngineLease& lease, const SearchRequest& request) {
    const Game& game = request.game;
    Json report = {{"depth", 0},
                   {"nodesPerSecond", 0},
                   {"best", nullptr},
                   {"lines", Json::array()},
                   {"odds", Json::array()}};
    if (const Outcome outcome = game.outcome(); outcome.is_over()) {
        report["evaluation"] = evaluation_json(outcome.result);
        return report;
    }

    SearchResult result = lease.search(request);
    report["evaluation"] = evaluation_json(result.decision.assessment, game.actor());
    report["best"] = action_json(game, result.decision.action);
    if (result.odds.empty()) add_missing_lines(lease, request, result.lines);
    for (const PvLine& line : result.lines) report["lines"].push_back(line_json(game, line));
    if (!result.lines.empty()) {
        const PvLine& best = result.lines.front();
        report["depth"] = best.depth;
        report["nodesPerSecond"] =
            best.nodes * 1000 / std::max<std::int64_t>(1, best.elapsed.count());
    }

    if (result.odds.empty()) return report;
    report["odds"].push_back(odds_json(game, result.odds));
    if (!lease.is_wanted()) return report;
    if (const std::vector<Action> sealed = sealed_actions(game); !sealed.empty()) {
        SearchRequest answer = request;
        answer.game.play(sealed.front());
        const MixedStrategy odds = lease.search(answer).odds;
        if (!odds.empty()) report["odds"].push_back(odds_json(answer.game, odds));
    }
    return report;
}

}  // namespace riposte::web
