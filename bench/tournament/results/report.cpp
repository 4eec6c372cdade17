#include "bench/tournament/results/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "bench/support/html.hpp"
#include "bench/tournament/results/crosstable.hpp"
#include "bench/tournament/results/summary.hpp"
#include "movegen/chess2/army.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::tournament {
namespace {

constexpr std::string_view report_style = R"(
.standings { width: 100%; white-space: nowrap; }
.settings td { text-align: left; }
.settings th { font-weight: normal; color: var(--faint); }
svg .zero { stroke: var(--faint); }
svg polygon { fill: rgb(var(--good) / .2); }
svg polyline { fill: none; stroke: rgb(var(--good)); stroke-width: 2; stroke-linejoin: round; }
)";

std::string standings_table(const Standings& standings) {
    std::string html =
        "<table class=standings>\n<tr><th>Engine<th>Elo<th>Games<th>Wins<th>Draws<th>Losses"
        "<th>Score<th>Forfeits\n";
    for (const int number : standings.ranking()) {
        const EngineTotals& engine = standings.engines()[number];
        const GameCounts& score = engine.score;
        html += fmt::format("<tr><th>{}<td>{}<td>{}<td>{}<td>{}<td>{}<td>{:.1f}%<td>{}\n",
                            escape_html(standings.manifest().engines()[number]),
                            elo_text(engine, "&plusmn;"), score.games(), score.wins, score.draws,
                            score.losses, score.percent(), engine.forfeits);
    }
    return html + "</table>\n";
}

std::string color_results_html(const Standings& standings) {
    const ColorResults::Summary results = standings.color_results();
    if (results.white_score.count() == 0) return "";
    return fmt::format("<p>White scores {}, and {} of the games are drawn. {}</p>\n",
                       percent_text(results.white_score.share(), "±"),
                       percent_text(results.draw_rate.share(), "±"), repetition_text(standings));
}

std::string elo_plot(const std::vector<EloSample>& history) {
    // The first fifth of the estimates is too noisy to set the scale.
    double low = -5;
    double high = 5;
    for (std::size_t i = history.size() / 5; i < history.size(); ++i) {
        low = std::min(low, history[i].estimate.elo - history[i].estimate.error);
        high = std::max(high, history[i].estimate.elo + history[i].estimate.error);
    }
    const double elo_step = tick_step(high - low);
    const auto lowest_tick = static_cast<int>(std::floor(low / elo_step));
    const auto highest_tick = static_cast<int>(std::ceil(high / elo_step));
    low = lowest_tick * elo_step;
    high = highest_tick * elo_step;
    const auto games = static_cast<double>(history.back().games);
    const auto x = [&](double count) { return 55 + 800 * count / games; };
    const auto y = [&](double elo) {
        return 10 + 280 * (high - std::clamp(elo, low, high)) / (high - low);
    };

    std::string svg = "<svg viewBox='0 0 890 330' role=img aria-label='Elo over games'>\n";
    for (int tick = lowest_tick; tick <= highest_tick; ++tick) {
        svg += fmt::format(
            "<line x1=55 x2=855 y1={0:.1f} y2={0:.1f} class='{1}'/>"
            "<text x=47 y={0:.1f} dy=4 text-anchor=end>{2:.0f}</text>\n",
            y(tick * elo_step), tick == 0 ? "zero" : "", tick * elo_step);
    }
    for (int tick = 0; tick * tick_step(games) <= games; ++tick) {
        svg += fmt::format("<text x={:.1f} y=308 text-anchor=middle>{:.0f}</text>\n",
                           x(tick * tick_step(games)), tick * tick_step(games));
    }
    std::string line;
    std::string band;
    for (const EloSample& sample : history) {
        const auto point = [&](double errors) {
            return fmt::format("{:.1f},{:.1f} ", x(static_cast<double>(sample.games)),
                               y(sample.estimate.elo + errors * sample.estimate.error));
        };
        line += point(0);
        band.insert(0, point(1)).append(point(-1));
    }
    return svg + fmt::format(
                     "<polygon points='{}'/>\n<polyline points='{}'/>\n"
                     "<text x=455 y=326 text-anchor=middle>games</text>\n</svg>\n",
                     band, line);
}

/// The name of the army or musketeer with this letter, as HTML.
std::string setup_letter_name(char letter) {
    for (const Army army : all_armies) {
        if (army_letter(army) == letter) return std::string(army_name(army));
    }
    const VariantPtr musketeer = builtin_variant("musketeer");
    const std::optional<Kind> kind = musketeer->find_kind(letter);
    std::string name = kind ? musketeer->pieces[*kind].name : std::string(1, letter);
    name.front() = to_upper(name.front());
    return escape_html(name);
}

std::string score_cell(const GameCounts& score) {
    if (score.games() == 0) return "<td>";
    return heat_cell(score.percent() / 100,
                     fmt::format("{} game{}", score.games(), score.games() == 1 ? "" : "s"),
                     fmt::format("+{} ={} -{}", score.wins, score.draws, score.losses));
}

/// The first letter of a set-up selects the row, and the second the column.
std::string heat_map(const std::map<std::string, SetupTotals>& setups,
                     GameCounts SetupTotals::*side) {
    std::set<char> rows;
    std::set<char> columns;
    for (const auto& entry : setups) {
        rows.insert(entry.first.front());
        columns.insert(entry.first.back());
    }
    std::string html = "<table class=heat>\n<tr><th>";
    for (const char column : columns) html += "<th>" + setup_letter_name(column);
    for (const char row : rows) {
        html += "\n<tr><th>" + setup_letter_name(row);
        for (const char column : columns) {
            const auto found = setups.find({row, column});
            html += score_cell(found == setups.end() ? GameCounts{} : found->second.*side);
        }
    }
    return html + "\n</table>\n";
}

std::string heat_maps(const Standings& standings) {
    if (standings.setups().empty()) return "";
    const bool of_armies = is_lower(standings.setups().begin()->first.front());
    const std::string by = of_armies ? " by match-up" : " by piece pair";
    const std::string note =
        std::string(of_armies ? "White's army is the row, and Black's the column. " : "") +
        "Blue is above 50%, and orange below.";
    return html_section("Score of " + standings.manifest().engines().front() + by, note,
                        heat_map(standings.setups(), &SetupTotals::first_engine)) +
           html_section("Score of White" + by, note,
                        heat_map(standings.setups(), &SetupTotals::white));
}

std::string settings_table(const Manifest& manifest) {
    std::string html = "<table class=settings>\n";
    for (const auto& [name, value] : manifest.settings()) {
        html += fmt::format("<tr><th>{}<td>{}\n", escape_html(name), escape_html(value));
    }
    return html + "</table>\n";
}

}  // namespace

const FileFormat report_format = {"the report of a match", [](std::string_view start) {
                                      return is_html_page(start) &&
                                             start.find("\n.standings {") != std::string_view::npos;
                                  }};

std::string report_html(const Standings& standings) {
    const Manifest& manifest = standings.manifest();
    const std::vector<std::string>& names = manifest.engines();
    std::string html = fmt::format("<p>{}: {} of {} games. {}</p>\n",
                                   escape_html(manifest.variant()), standings.game_count(),
                                   standings.schedule().game_count(), sprt_text(standings));
    html += html_section("Standings",
                         "Elo is against all opponents, with a 95% interval from pairs of games.",
                         standings_table(standings) + color_results_html(standings));
    if (names.size() > 2) {
        html +=
            html_section("Crosstable",
                         "Ratings are fitted to all games at once, and average 0. A cell shows the "
                         "points of its row's engine.",
                         html_table(crosstable(standings, "±"), "standings"));
    }
    if (const std::vector<EloSample> history = standings.history(); !history.empty()) {
        html += html_section("Elo of " + names.front() + " over the games",
                             "The band shows the 95% confidence interval.", elo_plot(history));
    }
    html += heat_maps(standings);
    html += html_section("Settings", "", settings_table(manifest));
    // A longer title would push the style out of the part of the file that `report_format` sees.
    constexpr std::size_t max_title_length = 500;
    std::string title = join(names, names.size() == 2 ? " vs " : ", ");
    if (title.size() > max_title_length) title = fmt::format("{} engines", names.size());
    return html_page(title, std::string(report_style).append(figure_style), html);
}

}  // namespace riposte::tournament
