// Internal: report.html, a self-contained page of the standings with no scripts.
#pragma once

#include <string>

#include "bench/support/output_file.hpp"
#include "bench/tournament/results/standings.hpp"

namespace riposte::tournament {

extern const FileFormat report_format;

std::string report_html(const Standings& standings);

}  // namespace riposte::tournament
