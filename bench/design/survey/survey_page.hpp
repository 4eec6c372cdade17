// Internal: a survey's report.html, a page that needs no other file and no script.
#pragma once

#include <string>

#include "bench/design/survey/analysis.hpp"
#include "bench/support/output_file.hpp"

namespace riposte::survey {

extern const FileFormat page_format;

std::string page_html(const Analysis& analysis);

}  // namespace riposte::survey
