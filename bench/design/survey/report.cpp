#include "bench/design/survey/report.hpp"

#include <fmt/format.h>

#include "bench/design/survey/findings.hpp"
#include "bench/design/survey/survey_page.hpp"
#include "bench/design/survey/survey_summary.hpp"
#include "bench/design/survey/tables.hpp"
#include "bench/support/durable_file.hpp"
#include "movegen/support/text.hpp"

namespace riposte::survey {
namespace {

constexpr std::string_view summary_name = "summary.json";
constexpr std::string_view page_name = "report.html";

std::string markdown(const Table& table) {
    if (table.is_empty()) return "";
    std::string text = fmt::format("\n{}\n\n", table.title);
    for (const std::vector<std::string>& row : table.rows) {
        for (const std::string& cell : row) text += cell.empty() ? "| " : "| " + cell + ' ';
        text += "|\n";
        if (&row != &table.rows.front()) continue;
        for (std::size_t i = 0; i < row.size(); ++i) text += "|---";
        text += "|\n";
    }
    return text;
}

std::string markdown(const ScoreGrid& grid) {
    Table table{grid.title, {{""}}};
    table.rows[0].insert(table.rows[0].end(), grid.columns.begin(), grid.columns.end());
    for (const auto& [name, cells] : grid.cells) {
        std::vector<std::string>& row = table.rows.emplace_back(1, name);
        for (const std::string& column : grid.columns) {
            std::string cell =
                cells.contains(column) ? percent_text(cells.at(column).share(), "±") : "";
            std::erase(cell, '%');
            row.push_back(std::move(cell));
        }
    }
    return markdown(table);
}

std::string paragraph(const std::vector<std::string>& lines) {
    return lines.empty() ? "" : '\n' + join(lines, "\n") + '\n';
}

}  // namespace

// The findings come last, where a terminal still shows them.
std::string report_text(const Analysis& analysis) {
    const Results& results = analysis.all.balance.overall;
    const std::int64_t games = results.games() + analysis.endgames;
    std::string text = fmt::format("{} game{} of {}. Intervals are 95%.\n", games,
                                   games == 1 ? "" : "s", analysis.variant->name);
    for (const Table& table : analysis.regressions) text += markdown(table);
    return text + markdown(setup_grid(analysis, analysis.all)) +
           markdown(placement_grid(analysis)) + markdown(army_table(analysis)) +
           markdown(depth_table(analysis)) + markdown(ending_table(results)) +
           paragraph(omission_notes(analysis)) + paragraph(findings_of(analysis)) +
           fmt::format("\nWhite scores: {}\n", percent_text(results.white_score.share()));
}

void check_report_paths(const std::filesystem::path& folder) {
    check_output(folder / summary_name, summary_format);
    check_output(folder / page_name, page_format);
}

void write_reports(const Analysis& analysis, const std::filesystem::path& folder) {
    check_report_paths(folder);
    create_folder(folder);
    write_output(folder / summary_name, summary_format, summary_json(analysis));
    write_output(folder / page_name, page_format, page_html(analysis));
}

}  // namespace riposte::survey
