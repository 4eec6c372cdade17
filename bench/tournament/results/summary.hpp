// Internal: the standings in brief: for scripts, for the terminal, and as a progress line.
#pragma once

#include <chrono>
#include <string>

#include "bench/support/output_file.hpp"
#include "bench/tournament/results/standings.hpp"

namespace riposte::tournament {

extern const FileFormat summary_format;

std::string summary_json(const Standings& standings);

std::string summary_text(const Standings& standings);

/// Shorter than 80 characters in all but the longest matches.
std::string progress_line(const Standings& standings, std::optional<std::chrono::seconds> left);

/// Such as "+12.3 +/- 8.1", or "-" without a pair.
std::string elo_text(const Pentanomial& pairs, std::string_view plus_minus = "+/-");

/// One sentence on the test, or nothing if the match has none.
std::string sprt_text(const Standings& standings);

}  // namespace riposte::tournament
