// Internal: the standings as summary.json, as a table of text and as a progress line.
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

/// Such as "+12.3 +/- 8.1", or "-" if no pair is complete.
std::string elo_text(const EngineTotals& engine, std::string_view plus_minus = "+/-");

/// A sentence on repeated games. Empty if there are none.
std::string repetition_text(const Standings& standings);

/// The state of the SPRT in one line. Empty if the match has no SPRT.
std::string sprt_text(const Standings& standings);

}  // namespace riposte::tournament
