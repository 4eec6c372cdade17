#include "bench/support/html.hpp"

#include <fmt/format.h>

#include <cmath>

namespace riposte {
namespace {

// These two identify the reports of earlier releases too, so they must not change.
constexpr std::string_view page_start =
    "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
    "<meta name=viewport content='width=device-width, initial-scale=1'>\n<title>";
constexpr std::string_view style_start = "</title>\n<style>\n:root { color-scheme: light dark;";

constexpr std::string_view common_style = R"(
:root { color-scheme: light dark; --ink: #1d2430; --faint: #5d6675; --rule: #d9dde4;
  --paper: #fff; --good: 38 110 200; --bad: 217 105 20; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e8ee; --faint: #9aa4b3; --rule: #363d49; --paper: #14181f; } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; margin-bottom: 0; }
h2 { font-size: 1.1rem; margin: 2.2rem 0 .3rem; }
p { color: var(--faint); margin: .3rem 0 .8rem; }
)";

}  // namespace

const std::string_view figure_style = R"(section { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .7rem; text-align: right; border-bottom: 1px solid var(--rule); }
th:first-child { text-align: left; }
.heat th, .heat td { border: 2px solid var(--paper); padding: .25rem; text-align: center; }
.heat th { font-size: .8rem; font-weight: 600; }
.heat th:first-child { text-align: right; padding-right: .6rem; }
.heat td { min-width: 4rem; line-height: 1.2; }
.heat td[title] { box-shadow: inset 0 0 0 1px var(--rule); }
.heat small { display: block; font-size: .7rem; }
svg { width: 100%; min-width: 30rem; font-size: 12px; fill: var(--faint); }
svg line { stroke: var(--rule); }
)";

std::string escape_html(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
        escaped += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
    }
    return escaped;
}

std::string html_section(std::string_view title, std::string_view note, std::string_view body) {
    return fmt::format("<section>\n<h2>{}</h2>\n<p>{}</p>\n{}</section>\n", escape_html(title),
                       escape_html(note), body);
}

std::string html_table(const std::vector<std::vector<std::string>>& rows,
                       std::string_view css_class) {
    std::string html = fmt::format("<table class={}>\n", css_class);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        html += "<tr>";
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            html += (row == 0 || column == 0 ? "<th>" : "<td>") + escape_html(rows[row][column]);
        }
        html += '\n';
    }
    return html + "</table>\n";
}

std::string heat_cell(double score, std::string_view detail, std::string_view tooltip) {
    const double lead = 2 * score - 1;
    return fmt::format(
        "<td title='{}' style='background:rgb(var(--{}) / {:.2f})'>{:.0f}%<small>{}</small>",
        escape_html(tooltip), lead >= 0 ? "good" : "bad", 0.7 * std::abs(lead), 100 * score,
        escape_html(detail));
}

double tick_step(double span) {
    for (double power = 1;; power *= 10) {
        for (const double step : {power, 2 * power, 5 * power}) {
            if (span <= 8 * step) return step;
        }
    }
}

std::string html_page(std::string_view title, std::string_view style, std::string_view body) {
    return fmt::format("{0}{1}</title>\n<style>{2}{3}</style>\n<h1>{1}</h1>\n{4}</html>\n",
                       page_start, escape_html(title), common_style, style, body);
}

bool is_html_page(std::string_view start, std::string_view title_start) {
    return start.starts_with(std::string(page_start) + escape_html(title_start)) &&
           start.find(style_start) != std::string_view::npos;
}

}  // namespace riposte
