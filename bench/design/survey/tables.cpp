#include "bench/design/survey/tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/text.hpp"

namespace riposte::survey {
namespace {

void add_cell(ScoreGrid& grid, const std::string& row, const std::string& column,
              const Mean& score) {
    if (score.effective_count() < min_games) return;
    grid.columns.insert(column);
    grid.cells[row][column] = score;
}

std::string ending_name(Termination ending) {
    std::string name(termination_text(ending));
    name.front() = to_upper(name.front());
    return name;
}

/// A row for each named sample. The three most common endings of the survey get a column.
Table results_table(const Analysis& analysis, std::string title, std::string heading,
                    const std::vector<std::pair<std::string, const Results*>>& samples) {
    std::vector<Termination> endings = endings_by_share(analysis.all.balance.overall);
    endings.resize(std::min<std::size_t>(endings.size(), 3));
    Table table{std::move(title),
                {{std::move(heading), "Games", "White scores", "Draws", "Moves"}}};
    for (const Termination ending : endings) table.rows[0].push_back(ending_name(ending));
    for (const auto& [name, results] : samples) {
        if (results->independent_games() < min_games) continue;
        table.rows.push_back({name, std::to_string(results->games()),
                              share_text(results->white_score), share_text(results->draw_rate),
                              mean_text(results->turns)});
        for (const Termination ending : endings) {
            const auto found = results->endings.find(ending);
            table.rows.back().push_back(
                found == results->endings.end() ? "none" : share_text(found->second));
        }
    }
    return table;
}

std::string mixture_cell(const std::vector<ArmyShare>& shares, char letter) {
    const auto army = std::ranges::find(shares, letter, &ArmyShare::letter);
    if (army == shares.end()) return "";
    if (army->is_never_worth_picking()) return "never";
    return fmt::format("{:.0f}% ({:.0f} to {:.0f})", 100 * army->share, 100 * army->low,
                       100 * army->high);
}

}  // namespace

std::string share_text(const Mean& mean) {
    if (mean.effective_count() < min_games) return "";
    const Estimate share = mean.share();
    if (share.error < 0.1) return percent_text(share, "±");
    return fmt::format("{:.0f}% ± {:.0f}%", 100 * share.value, 100 * share.error);
}

std::string mean_text(const Mean& mean) {
    if (mean.effective_count() < min_games) return "";
    return fmt::format("{:.1f} ± {:.1f}", mean.estimate().value,
                       std::max(mean.estimate().error, 0.1));
}

std::vector<Termination> endings_by_share(const Results& results) {
    std::vector<Termination> endings;
    endings.reserve(results.endings.size());
    for (const auto& entry : results.endings) endings.push_back(entry.first);
    std::ranges::stable_sort(endings, std::greater(), [&](Termination ending) {
        return results.endings.at(ending).share().value;
    });
    return endings;
}

ScoreGrid setup_grid(const Analysis& analysis, const Figures& sample) {
    const bool has_armies = analysis.setup_rules.is_per_side;
    ScoreGrid grid{has_armies ? "White's percent by match-up, with White's army as the row"
                              : "White's percent by pair"};
    for (const auto& [setup, results] : sample.balance.setups) {
        const std::string first = analysis.option_name(setup.front());
        const std::string second = analysis.option_name(setup.back());
        add_cell(grid, first, second, results.white_score);
        if (!has_armies) add_cell(grid, second, first, results.white_score);
    }
    return grid;
}

ScoreGrid placement_grid(const Analysis& analysis) {
    ScoreGrid grid{"A side's percent by the file that its musketeer waits behind"};
    for (const auto& [placement, score] : analysis.all.balance.placements) {
        add_cell(grid, analysis.variant->pieces[placement.first].name, {placement.second}, score);
    }
    return grid;
}

Table ending_table(const Results& results) {
    Table table{"How the games end", {{"Ending", "Share"}}};
    if (results.independent_games() < min_games) return table;
    for (const Termination ending : endings_by_share(results)) {
        table.rows.push_back({ending_name(ending), share_text(results.endings.at(ending))});
    }
    return table;
}

Table army_table(const Analysis& analysis) {
    Table table{"The armies", {{"Army", "Score against the others"}}};
    std::vector<const Figures*> depths;
    if (analysis.depth_effect) depths = {&analysis.depths.front(), &analysis.depths.back()};
    for (const Figures* depth : depths) {
        table.rows[0].push_back(fmt::format("At {} nodes", depth->nodes));
    }
    const std::optional<ArmyEquilibrium>& mixture = analysis.all.mixture;
    if (mixture) table.rows[0].insert(table.rows[0].end(), {"White picks", "Black picks"});
    for (const auto& [letter, score] : analysis.all.balance.armies) {
        if (score.effective_count() < min_games) continue;
        std::vector<std::string> row = {analysis.option_name(letter), share_text(score)};
        for (const Figures* depth : depths) {
            const auto found = depth->balance.armies.find(letter);
            row.push_back(found == depth->balance.armies.end() ? "" : share_text(found->second));
        }
        for (const Color color : colors) {
            if (mixture) row.push_back(mixture_cell(mixture->shares[color], letter));
        }
        table.rows.push_back(std::move(row));
    }
    std::sort(table.rows.begin() + 1, table.rows.end());
    return table;
}

Table depth_table(const Analysis& analysis) {
    std::vector<std::pair<std::string, const Results*>> samples;
    for (const Figures& depth : analysis.depths) {
        if (!analysis.depth_effect) break;
        samples.emplace_back(std::to_string(depth.nodes), &depth.balance.overall);
    }
    return results_table(analysis, "By depth", "Nodes", samples);
}

Table setup_table(const Analysis& analysis) {
    std::vector<std::pair<std::string, const Results*>> samples;
    for (const auto& [setup, results] : analysis.all.balance.setups) {
        samples.emplace_back(analysis.setup_name(setup), &results);
    }
    std::ranges::sort(samples);
    return analysis.setup_rules.is_per_side
               ? results_table(analysis, "Each match-up", "White against Black", samples)
               : results_table(analysis, "Each pair", "Musketeers", samples);
}

Table gate_table(const Analysis& analysis) {
    std::vector<std::pair<std::string, const Results*>> samples;
    for (const auto& [gate, results] : analysis.all.balance.gates) {
        samples.emplace_back(square_name(gate), &results);
    }
    return results_table(analysis, "Each gate", "Gate", samples);
}

}  // namespace riposte::survey
