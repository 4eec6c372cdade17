// Internal: a survey as text, and as the files of its folder.
#pragma once

#include <filesystem>
#include <string>

#include "bench/design/survey/analysis.hpp"

namespace riposte::survey {

/// Markdown. The last line is "White scores: 52.0% +/- 2.1%".
std::string report_text(const Analysis& analysis);

/// Throws an InputError if `write_reports` would overwrite a file that no survey wrote.
void check_report_paths(const std::filesystem::path& folder);
/// Writes summary.json and report.html.
void write_reports(const Analysis& analysis, const std::filesystem::path& folder);

}  // namespace riposte::survey
