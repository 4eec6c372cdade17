// Internal: a survey's tables, which both its text and its page show.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "bench/design/survey/analysis.hpp"

namespace riposte::survey {

/// Scores by two names. It has only the cells with enough games.
struct ScoreGrid {
    std::string title;
    std::set<std::string> columns = {};
    /// By row, and then by column.
    std::map<std::string, std::map<std::string, Mean>> cells = {};
};

/// Such as "52.1% ± 0.8%" and "41.5 ± 1.2". Empty if there are too few games.
std::string share_text(const Mean& mean);
std::string mean_text(const Mean& mean);

/// The most common first.
std::vector<Termination> endings_by_share(const Results& results);

ScoreGrid setup_grid(const Analysis& analysis, const Figures& sample);
ScoreGrid placement_grid(const Analysis& analysis);

Table ending_table(const Results& results);
Table army_table(const Analysis& analysis);
Table depth_table(const Analysis& analysis);
Table setup_table(const Analysis& analysis);
Table gate_table(const Analysis& analysis);

}  // namespace riposte::survey
