#include "bench/design/survey/survey_summary.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "bench/design/survey/findings.hpp"

namespace riposte::survey {
namespace {

using Json = nlohmann::ordered_json;

/// Further digits are noise, and could differ between platforms.
double rounded(double value) { return std::round(value * 1e6) / 1e6; }

void add_estimate(Json& json, const std::string& key, Estimate estimate) {
    json[key] = rounded(estimate.value);
    json[key + "_error"] = rounded(estimate.error);
}

void add_share(Json& json, const std::string& key, const Mean& mean) {
    if (mean.count() > 0) return add_estimate(json, key, mean.share());
    json[key] = json[key + "_error"] = nullptr;
}

/// Unlike a share, an unbounded mean has no honest interval in a small sample.
void add_mean(Json& json, const std::string& key, const Mean& mean) {
    add_estimate(json, key, mean.estimate());
    if (mean.effective_count() < min_games) json[key + "_error"] = nullptr;
}

Json results_json(Json json, const Results& results) {
    json["games"] = results.games();
    json["independent_games"] = std::lround(results.independent_games());
    add_share(json, "white_score", results.white_score);
    add_share(json, "draw_rate", results.draw_rate);
    add_mean(json, "mean_turns", results.turns);
    Json counts;
    Json errors;
    for (const auto& [ending, mean] : results.endings) {
        const std::int64_t count = std::llround(mean.share().value * results.games());
        if (count == 0) continue;
        const std::string name(termination_text(ending));
        counts[name] = count;
        errors[name] = rounded(mean.share().error);
    }
    json["endings"] = std::move(counts);
    json["ending_errors"] = std::move(errors);
    return json;
}

Json mixture_json(const ArmyEquilibrium& mixture) {
    Json json;
    add_estimate(json, "white_score", mixture.white_score);
    for (const Color color : colors) {
        for (const ArmyShare& army : mixture.shares[color]) {
            json[color == white ? "white" : "black"].push_back(
                {{"name", std::string(1, army.letter)},
                 {"share", rounded(army.share)},
                 {"low", rounded(army.low)},
                 {"high", rounded(army.high)},
                 {"never_worth_picking", army.is_never_worth_picking()}});
        }
    }
    return json;
}

Json duels_json(const Duels& duels) {
    Json json = {{"offered", duels.fought.count()}, {"fought", duels.won_by_defender.count()}};
    add_mean(json, "per_game", duels.per_game);
    add_share(json, "challenge_rate", duels.fought);
    add_share(json, "defender_win_rate", duels.won_by_defender);
    return json;
}

Json sample_json(Json start, const Analysis& analysis, const Figures& sample) {
    const Balance& balance = sample.balance;
    Json json = results_json(std::move(start), balance.overall);
    json["repeated_games"] = balance.repeats;
    json["setups"] = Json::array();
    for (const auto& [name, results] : balance.setups) {
        json["setups"].push_back(results_json({{"name", name}}, results));
    }
    for (const auto& [gate, results] : balance.gates) {
        json["gates"].push_back(results_json({{"name", square_name(gate)}}, results));
    }
    for (const auto& [placement, score] : balance.placements) {
        Json entry = {{"piece", std::string(1, analysis.variant->pieces[placement.first].letter)},
                      {"file", std::string(1, placement.second)},
                      {"games", score.count()}};
        add_share(entry, "score", score);
        json["placements"].push_back(std::move(entry));
    }
    for (const auto& [letter, score] : balance.armies) {
        Json entry = {{"name", std::string(1, letter)}, {"games", score.count()}};
        add_share(entry, "score", score);
        json["armies"].push_back(std::move(entry));
    }
    if (sample.mixture) json["mixture"] = mixture_json(*sample.mixture);
    if (analysis.variant->traits().has_duels) json["duels"] = duels_json(balance.duels);
    return json;
}

}  // namespace

const FileFormat summary_format = {"the summary of a survey", [](std::string_view start) {
                                       return start.starts_with('{') &&
                                              start.find("\"independent_games\"") !=
                                                  std::string_view::npos;
                                   }};

std::string summary_json(const Analysis& analysis) {
    Json json =
        sample_json({{"format", 1}, {"variant", analysis.variant->name}}, analysis, analysis.all);
    json["changes_with_depth"] =
        analysis.depth_effect ? Json(analysis.depth_effect->changes_balance()) : nullptr;
    json["findings"] = findings_of(analysis);
    json["left_out"] = Json::array();
    for (const auto& [figure, games] : analysis.omissions) {
        json["left_out"].push_back({{"figure", figure}, {"games_needed", games}});
    }
    json["depths"] = Json::array();
    for (const Figures& depth : analysis.depths) {
        json["depths"].push_back(sample_json({{"nodes", depth.nodes}}, analysis, depth));
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace riposte::survey
