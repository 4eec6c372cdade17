#include "bench/design/value/value_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "bench/design/value/trial.hpp"
#include "bench/support/html.hpp"
#include "bench/support/output_file.hpp"
#include "movegen/pieces/move_diagram.hpp"
#include "movegen/support/text.hpp"

namespace riposte::value {
namespace {

constexpr std::string_view page_name = "report.html";
constexpr std::string_view title_start = "The piece ";
constexpr FileFormat page_format = {"a report of `riposte value`", [](std::string_view start) {
                                        return is_html_page(start, title_start);
                                    }};

constexpr std::string_view diagram_style = R"(
svg { display: block; width: min(100%, 24rem); }
svg rect { fill: var(--rule); }
svg text { fill: var(--ink); font-size: .7px; font-weight: 700; text-anchor: middle; }
svg .first { opacity: .45; }
svg .move, b.move { fill: rgb(var(--good)); color: rgb(var(--good)); }
svg .capture, b.capture { fill: rgb(var(--bad)); color: rgb(var(--bad)); }
ul { list-style: none; padding: 0; }
)";

struct Symbol {
    std::string_view motion;
    std::string_view glyph;
    std::string_view words;
};

constexpr auto symbols = std::to_array<Symbol>({
    {"leap", "&#9679;", "a leap or a step"},
    {"slide", "&#9632;", "along a line, until a piece is in the way"},
    {"hop", "&#9670;", "along a line, over one piece"},
    {"lame", "&#9650;", "a leap that can be blocked"},
});

std::string diagram_of(const PieceType& piece) {
    constexpr int radius = 4;
    constexpr int size = 2 * radius + 1;
    std::string svg = fmt::format(
        "<svg viewBox='0 0 {0} {0}' role=img aria-label='The moves of the piece'>\n", size);
    for (int square = 0; square < size * size; square += 2) {
        svg += fmt::format("<rect x={} y={} width=1 height=1 />", square % size, square / size);
    }
    svg += fmt::format("\n<text x={0}.5 y={0}.75>{1}</text>\n", radius, piece.letter);
    std::set<std::string> legend;
    const std::vector<MoveMark> marks = move_diagram(piece, radius);
    for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
        const Symbol& symbol = *std::ranges::find(symbols, mark->motion, &Symbol::motion);
        // Marks on the same square are drawn side by side.
        const auto sharing = std::ranges::count(marks, mark->offset, &MoveMark::offset);
        const auto place = std::ranges::count(marks.begin(), mark, mark->offset, &MoveMark::offset);
        svg +=
            fmt::format("<text class='{}{}' x={:.2f} y={}.7 style='font-size:{:.2f}px'>{}</text>\n",
                        mark->mode, mark->is_first_move ? " first" : "",
                        radius + mark->offset.files + (place + 0.5) / static_cast<double>(sharing),
                        radius - mark->offset.ranks, sharing > 1 ? 0.5 : 0.7, symbol.glyph);
        legend.insert(
            fmt::format("<li><b class={}>{}</b> {}{}{}\n", mark->mode, symbol.glyph, symbol.words,
                        mark->mode == "both" ? "" : fmt::format(", only to {}", mark->mode),
                        mark->is_first_move ? ", from the second rank (pale)" : ""));
    }
    return fmt::format("{}</svg>\n<ul>\n{}</ul>\n", svg, join(legend, ""));
}

std::vector<std::string> findings_of(const ValueEstimator& estimator) {
    const std::optional<Estimate> estimate = estimator.estimate();
    if (!estimate) {
        return {estimator.mating_power(),
                fmt::format("{} games are too few to tell its value.", estimator.games())};
    }
    return {fmt::format("{} games. The interval is 95%, and P N B R Q count {}.", estimator.games(),
                        fmt::join(std::span(classical_values).first(king), " ")),
            trade_text(*estimate), estimator.mating_power(),
            fmt::format("Value: {:.2f} +/- {:.2f} pawns", estimate->value, estimate->error)};
}

}  // namespace

std::string report_text(const ValueEstimator& estimator) {
    return fmt::format("Piece: {}\n{}\n", estimator.piece().betza,
                       join(findings_of(estimator), "\n"));
}

void check_page_path(const std::filesystem::path& folder) {
    check_output(folder / page_name, page_format);
}

void write_page(const ValueEstimator& estimator, const std::filesystem::path& folder) {
    std::vector<std::string> findings = findings_of(estimator);
    std::string body = fmt::format("<h2>{}</h2>\n", escape_html(findings.back()));
    findings.pop_back();
    for (const std::string& finding : findings)
        body += fmt::format("<p>{}</p>\n", escape_html(finding));
    body += "<h2>How it moves</h2>\n<p>For White, on a board with no edge.</p>\n";
    write_output(folder / page_name, page_format,
                 html_page(std::string(title_start) + estimator.piece().betza, diagram_style,
                           body + diagram_of(estimator.piece())));
}

}  // namespace riposte::value
