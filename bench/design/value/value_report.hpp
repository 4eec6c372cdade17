// Internal: reports a piece's value as text, and as an HTML page with a diagram of its moves.
#pragma once

#include <filesystem>

#include "bench/design/value/estimator.hpp"

namespace riposte::value {

/// The last line is "Value: V +/- E pawns", if there are enough games for an estimate.
std::string report_text(const ValueEstimator& estimator);
/// Throws an InputError if `write_page` would overwrite a file that is not such a page.
void check_page_path(const std::filesystem::path& folder);
/// Writes report.html.
void write_page(const ValueEstimator& estimator, const std::filesystem::path& folder);

}  // namespace riposte::value
