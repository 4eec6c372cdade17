#include "bench/tournament/results/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "bench/tournament/results/crosstable.hpp"
#include "bench/tournament/results/ratings.hpp"

namespace riposte::tournament {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson score_json(const GameCounts& score) {
    return {{"games", score.games()},
            {"wins", score.wins},
            {"draws", score.draws},
            {"losses", score.losses}};
}

OrderedJson engine_json(const EngineTotals& engine) {
    const std::optional<EloEstimate> estimate = estimate_elo(engine.pairs, engine.repetition);
    OrderedJson json = score_json(engine.score);
    json["elo"] = estimate ? OrderedJson(estimate->elo) : nullptr;
    json["elo_error"] = estimate ? OrderedJson(estimate->error) : nullptr;
    json["pentanomial"] = engine.pairs;
    return json;
}

std::string score_text(const GameCounts& score) {
    return fmt::format("+{} ={} -{}", score.wins, score.draws, score.losses);
}

void add_crosstable(OrderedJson& engines, const Standings& standings) {
    const std::vector<std::string>& names = standings.manifest().engines();
    const std::vector<std::optional<Rating>> ratings = fit_ratings(standings);
    for (int engine = 0; engine < std::ssize(names); ++engine) {
        OrderedJson& json = engines[names[engine]];
        const std::optional<Rating>& rating = ratings[engine];
        json["rating"] = rating ? OrderedJson(rating->elo) : nullptr;
        json["rating_error"] = rating ? OrderedJson(rating->error) : nullptr;
        json["against"] = OrderedJson::object();
        for (int other = 0; other < std::ssize(names); ++other) {
            const GameCounts counts = standings.head_to_head(engine, other).counts;
            if (counts.games() > 0) json["against"][names[other]] = score_json(counts);
        }
    }
}

std::string crosstable_text(const Standings& standings) {
    const std::vector<std::vector<std::string>> rows = crosstable(standings, "+/-");
    std::vector<std::size_t> widths(rows.front().size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        text += fmt::format("\n{:<{}}", row.front(), widths.front());
        for (std::size_t i = 1; i < row.size(); ++i)
            text += fmt::format("  {:>{}}", row[i], widths[i]);
    }
    return text + '\n';
}

}  // namespace

std::string elo_text(const EngineTotals& engine, std::string_view plus_minus) {
    const std::optional<EloEstimate> estimate = estimate_elo(engine.pairs, engine.repetition);
    if (!estimate) return "-";
    return interval_text(estimate->elo, estimate->error, plus_minus);
}

std::string repetition_text(const Standings& standings) {
    if (standings.repeated_games() == 0) return "";
    return fmt::format(
        "{} of the {} games repeat another, move for move. Repeats do not narrow the intervals.",
        standings.repeated_games(), standings.game_count());
}

std::string sprt_text(const Standings& standings) {
    const std::optional<Sprt>& sprt = standings.manifest().sprt();
    if (!sprt) return "";
    const Verdict verdict = standings.verdict();
    return fmt::format(
        "SPRT of {} against {} {}Elo: LLR {:.2f} ({:.2f}, {:.2f}), {}", sprt->elo0, sprt->elo1,
        sprt->is_normalized ? "normalised " : "", standings.log_likelihood_ratio(),
        sprt->lower_bound(), sprt->upper_bound(),
        verdict == Verdict::open ? "undecided" : fmt::format("{} accepted", verdict_text(verdict)));
}

const FileFormat summary_format = {"the summary of a match", [](std::string_view start) {
                                       const auto has = [&](std::string_view key) {
                                           return start.find(key) != std::string_view::npos;
                                       };
                                       return start.starts_with('{') && has("\"format\"") &&
                                              has("\"pentanomial\"");
                                   }};

std::string summary_json(const Standings& standings) {
    const Manifest& manifest = standings.manifest();
    OrderedJson json = {{"format", 1}, {"variant", manifest.variant()}};
    json.update(engine_json(standings.engines().front()));
    json["total_games"] = standings.game_count();
    json["planned_games"] = standings.schedule().game_count();
    json["repeated_games"] = standings.repeated_games();
    const ColorResults::Summary by_color = standings.color_results();
    const auto add_share = [&json](const std::string& key, const Mean& mean) {
        json[key] = mean.count() > 0 ? OrderedJson(mean.share().value) : nullptr;
        json[key + "_error"] = mean.count() > 0 ? OrderedJson(mean.share().error) : nullptr;
    };
    add_share("white_score", by_color.white_score);
    add_share("draw_rate", by_color.draw_rate);
    for (std::size_t i = 0; i < manifest.engines().size(); ++i) {
        json["forfeits"][manifest.engines()[i]] = standings.engines()[i].forfeits;
        json["engines"][manifest.engines()[i]] = engine_json(standings.engines()[i]);
    }
    if (manifest.engines().size() > 2) add_crosstable(json["engines"], standings);
    if (const std::optional<Sprt>& sprt = manifest.sprt()) {
        json["sprt"] = {{"elo0", sprt->elo0},
                        {"elo1", sprt->elo1},
                        {"model", sprt->is_normalized ? "normalized" : "logistic"},
                        {"llr", standings.log_likelihood_ratio()},
                        {"lower_bound", sprt->lower_bound()},
                        {"upper_bound", sprt->upper_bound()},
                        {"verdict", verdict_text(standings.verdict())}};
    }
    for (const auto& [setup, totals] : standings.setups()) {
        json["setups"][setup] = score_json(totals.first_engine);
    }
    return json.dump(2) + "\n";
}

std::string summary_text(const Standings& standings) {
    const std::vector<std::string>& names = standings.manifest().engines();
    std::size_t width = 6;
    for (const std::string& name : names) width = std::max(width, name.size());

    constexpr std::string_view row = "{:<{}}  {:>17}  {:>6}  {:>6}  {:>6}  {:>6}  {:>6}  {:>8}\n";
    std::string text = fmt::format(row, "Engine", width, "Elo (95%)", "Games", "Wins", "Draws",
                                   "Losses", "Score", "Forfeits");
    for (const int number : standings.ranking()) {
        const EngineTotals& engine = standings.engines()[number];
        const GameCounts& score = engine.score;
        text += fmt::format(row, names[number], width, elo_text(engine), score.games(), score.wins,
                            score.draws, score.losses, fmt::format("{:.1f}%", score.percent()),
                            engine.forfeits);
    }
    text += standings.color_results().text();
    if (standings.repeated_games() > 0) text += repetition_text(standings) + '\n';
    const Pentanomial& pairs = standings.engines().front().pairs;
    if (const auto estimate = estimate_elo(pairs, standings.engines().front().repetition)) {
        text +=
            fmt::format("{}: pairs by points (0 to 2) {} {} {} {} {}, LOS {:.1f}%\n", names.front(),
                        pairs[0], pairs[1], pairs[2], pairs[3], pairs[4], 100 * estimate->los);
    }
    if (names.size() > 2) text += crosstable_text(standings);
    return standings.manifest().sprt() ? text + sprt_text(standings) + "\n" : text;
}

std::string progress_line(const Standings& standings, std::optional<std::chrono::seconds> left) {
    const EngineTotals& first = standings.engines().front();
    std::string line =
        fmt::format("{}/{}  {}  Elo {}", standings.game_count(), standings.schedule().game_count(),
                    score_text(first.score), elo_text(first));
    if (standings.manifest().sprt()) {
        line += fmt::format("  LLR {:.2f}", standings.log_likelihood_ratio());
    }
    if (left) {
        const auto seconds = left->count();
        line +=
            fmt::format("  {}:{:02}:{:02} left", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    return line;
}

}  // namespace riposte::tournament
