// Internal: a survey's findings, in plain sentences that a designer can quote.
#pragma once

#include <string>
#include <vector>

#include "bench/design/survey/analysis.hpp"

namespace riposte::survey {

/// One short paragraph for each finding that the sample supports. The first is the verdict.
std::vector<std::string> findings_of(const Analysis& analysis);

/// A sentence for each figure that is left out.
std::vector<std::string> omission_notes(const Analysis& analysis);

}  // namespace riposte::survey
