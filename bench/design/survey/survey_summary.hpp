// Internal: a survey's summary.json, which docs/designers/balance.md describes.
#pragma once

#include <string>

#include "bench/design/survey/analysis.hpp"
#include "bench/support/output_file.hpp"

namespace riposte::survey {

extern const FileFormat summary_format;

std::string summary_json(const Analysis& analysis);

}  // namespace riposte::survey
