#include "bench/design/survey/survey_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/design/survey/findings.hpp"
#include "bench/design/survey/tables.hpp"
#include "bench/support/html.hpp"
#include "movegen/support/text.hpp"

namespace riposte::survey {
namespace {

constexpr std::string_view title_start = "The balance of ";

constexpr std::string_view page_style = R"(
.findings p { color: var(--ink); font-size: 1rem; }
.findings p:first-child { font-size: 1.25rem; font-weight: 600; line-height: 1.35; margin-top: 1.2rem; }
.tiles { display: flex; flex-wrap: wrap; gap: .8rem; margin-top: 1.4rem; }
.tiles div { flex: 1 1 9rem; border: 1px solid var(--rule); border-radius: .5rem; padding: .6rem .9rem;
  color: var(--faint); }
.tiles b { display: block; font-size: 1.7rem; line-height: 1.2; color: var(--ink); }
.tiles small { font-size: .9rem; font-weight: normal; color: var(--faint); white-space: nowrap; }
.figures { width: 100%; font-size: .8rem; }
.figures th, .figures td { padding: .3rem .45rem; }
.figures td, .figures th:first-child { white-space: nowrap; }
.heat td { min-width: 4.4rem; }
.white { fill: rgb(var(--good)); }
.draw { fill: var(--faint); opacity: .55; }
.black { fill: rgb(var(--bad)); }
svg .label { fill: var(--ink); font-size: 14px; }
svg .interval { stroke: var(--ink); stroke-width: 1.5; }
)";

std::string paragraphs(const std::vector<std::string>& texts) {
    std::string html;
    for (const std::string& text : texts) html += fmt::format("<p>{}</p>\n", escape_html(text));
    return html;
}

std::string tiles(const Results& results) {
    if (results.independent_games() < min_games) return "";
    const auto tile = [](std::string_view label, std::string figure) {
        replace_all(figure, " ±", " <small>±");
        return fmt::format("<div>{}<b>{}</small></b></div>\n", label, figure);
    };
    return "<div class=tiles>\n" + tile("White scores", share_text(results.white_score)) +
           tile("Draws", share_text(results.draw_rate)) +
           tile("Moves in a game", mean_text(results.turns)) + "</div>\n";
}

std::string heat_map(const ScoreGrid& grid, std::string_view title_end = "") {
    if (grid.cells.empty()) return "";
    std::string html = "<table class=heat>\n<tr><th>";
    for (const std::string& column : grid.columns) html += "<th>" + escape_html(column);
    for (const auto& [row, cells] : grid.cells) {
        html += "\n<tr><th>" + escape_html(row);
        for (const std::string& column : grid.columns) {
            if (!cells.contains(column)) {
                html += "<td>";
                continue;
            }
            const Mean& score = cells.at(column);
            html +=
                heat_cell(score.share().value, fmt::format("± {:.0f}", 100 * score.share().error),
                          fmt::format("{} games", score.count()));
        }
    }
    return html_section(grid.title + std::string(title_end),
                        "Blue is above 50%, and orange below. Among many cells, one in twenty "
                        "misses its interval by chance.",
                        html + "\n</table>\n");
}

std::string table_section(const Table& table, std::string_view note) {
    if (table.is_empty()) return "";
    return html_section(table.title, note, html_table(table.rows, "figures"));
}

/// The length that only one game in a hundred exceeds.
int usual_longest(const Balance& balance) {
    std::int64_t longer = balance.overall.games();
    for (const auto& [turns, counts] : balance.lengths) {
        longer -= counts[0] + counts[1] + counts[2];
        if (100 * longer <= balance.overall.games()) return turns;
    }
    return 0;
}

/// A histogram whose bars are stacked by result.
std::string length_plot(const Balance& balance) {
    constexpr std::array<std::string_view, 3> classes = {"white", "draw", "black"};
    constexpr std::array<std::string_view, 3> names = {"White wins", "Draws", "Black wins"};
    const int longest = usual_longest(balance);
    const int bin_width = static_cast<int>(tick_step(longest / 5.0));
    std::vector<std::array<std::int64_t, 3>> bins(longest / bin_width + 1);
    std::int64_t tallest = 1;
    for (const auto& [turns, counts] : balance.lengths) {
        std::array<std::int64_t, 3>& bin = bins[std::min(turns, longest) / bin_width];
        for (std::size_t i = 0; i < bin.size(); ++i) bin[i] += counts[i];
        tallest = std::max(tallest, bin[0] + bin[1] + bin[2]);
    }
    const auto games_step = static_cast<std::int64_t>(tick_step(tallest));
    const std::int64_t top = (tallest + games_step - 1) / games_step * games_step;
    const int span = bin_width * static_cast<int>(bins.size());
    const auto x = [&](double turns) { return 55 + 800 * turns / span; };
    const auto y = [&](double games) { return 250 - 220 * games / top; };

    std::string svg = "<svg viewBox='0 0 890 292' role=img aria-label='Games by length'>\n";
    for (std::int64_t games = 0; games <= top; games += games_step) {
        svg += fmt::format(
            "<line x1=55 x2=855 y1={0:.1f} y2={0:.1f} />"
            "<text x=47 y={0:.1f} dy=4 text-anchor=end>{1}</text>\n",
            y(games), games);
    }
    for (int turns = 0; turns <= span; turns += static_cast<int>(tick_step(span))) {
        svg += fmt::format("<text x={:.1f} y=268 text-anchor=middle>{}</text>\n", x(turns), turns);
    }
    for (std::size_t bin = 0; bin < bins.size(); ++bin) {
        std::int64_t below = 0;
        for (std::size_t i = 0; i < classes.size(); below += bins[bin][i++]) {
            const std::int64_t games = bins[bin][i];
            if (games == 0) continue;
            svg += fmt::format(
                "<rect class={} x={:.1f} y={:.1f} width={:.1f} height={:.1f}><title>{}: {}</title>"
                "</rect>\n",
                classes[i], x(bin * bin_width) + 1, y(below + games), x(bin_width) - x(0) - 2,
                y(0) - y(games), names[i], games);
        }
    }
    for (std::size_t i = 0; i < classes.size(); ++i) {
        svg +=
            fmt::format("<rect class={} x={} y=4 width=12 height=12 /><text x={} y=14>{}</text>\n",
                        classes[i], 545 + 110 * i, 562 + 110 * i, names[i]);
    }
    return html_section(
        "The length of the games",
        "The number of games of each length. The last bar includes all longer ones.",
        svg + "<text x=455 y=288 text-anchor=middle>moves</text>\n</svg>\n");
}

std::string ending_plot(const Results& results) {
    const std::vector<Termination> endings = endings_by_share(results);
    const Table table = ending_table(results);
    const auto x = [](double share) { return 175 + 580 * std::clamp(share, 0.0, 1.0); };
    std::string svg = fmt::format("<svg viewBox='0 0 890 {}' role=img aria-label='Endings'>\n",
                                  30 * endings.size());
    for (std::size_t i = 0; i < endings.size(); ++i) {
        const auto [share, error] = results.endings.at(endings[i]).share();
        svg += fmt::format(
            "<g transform='translate(0 {})'><text class=label x=165 y=20 text-anchor=end>{}</text>"
            "<rect class=white opacity=.55 x=175 y=4 width={:.1f} height=22 />"
            "<line class=interval x1={:.1f} x2={:.1f} y1=15 y2=15 />"
            "<text x={:.1f} y=19>{}</text></g>\n",
            30 * i, table.rows[i + 1][0], x(share) - x(0), x(share - error), x(share + error),
            x(share + error) + 8, table.rows[i + 1][1]);
    }
    return html_section(table.title, "The share of the games. Each line shows the interval.",
                        svg + "</svg>\n");
}

std::string subtitle(const Analysis& analysis) {
    std::vector<std::string> parts;
    parts.reserve(analysis.depths.size());
    for (const Figures& depth : analysis.depths) {
        parts.push_back(fmt::format("{} at {}", depth.balance.overall.games(), depth.nodes));
    }
    return fmt::format("{} engine games{}. Intervals are 95%. People may get other results.",
                       analysis.all.balance.overall.games(),
                       parts.empty() ? "" : ": " + join(parts, " and ") + " nodes a move");
}

}  // namespace

const FileFormat page_format = {"the report of a survey", [](std::string_view start) {
                                    return is_html_page(start, title_start);
                                }};

std::string page_html(const Analysis& analysis) {
    const Balance& balance = analysis.all.balance;
    std::string html = paragraphs({subtitle(analysis)});
    html += "<div class=findings>\n" + paragraphs(findings_of(analysis)) + "</div>\n";
    html += tiles(balance.overall);
    html += heat_map(setup_grid(analysis, analysis.all));
    html += table_section(army_table(analysis),
                          analysis.all.mixture
                              ? "The last two columns give each side's best mixture: how often to "
                                "pick the army against an opponent who picks well."
                              : "");
    html += heat_map(placement_grid(analysis));
    if (balance.overall.independent_games() >= min_games) {
        html += length_plot(balance) + ending_plot(balance.overall);
    }
    html += table_section(depth_table(analysis), "More nodes give stronger play.");
    if (analysis.depth_effect) {
        const Figures& deep = analysis.depths.back();
        html += heat_map(setup_grid(analysis, deep), fmt::format(", at {} nodes", deep.nodes));
    }
    html += table_section(setup_table(analysis), "");
    html += table_section(gate_table(analysis),
                          "The games in which a musketeer waits behind that square.");
    for (const Table& table : analysis.regressions) html += table_section(table, "");
    if (const std::vector<std::string> notes = omission_notes(analysis); !notes.empty()) {
        html += "<h2>Left out</h2>\n" + paragraphs(notes);
    }
    return html_page(std::string(title_start) + analysis.variant->name,
                     '\n' + std::string(figure_style).append(page_style), html);
}

}  // namespace riposte::survey
