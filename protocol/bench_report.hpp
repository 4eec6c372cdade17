// Internal: runs the benchmark and formats its results, for the command line and the UCI prompt.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/options.hpp"

namespace riposte {

/// Searches the benchmark's positions of all variants, or only those of the variant that the
/// options select. Each position has its own depth, unless `depth` is given.
void report_bench(Options options, bool selected_variant_only, std::optional<int> depth,
                  const std::function<void(const std::string&)>& on_line);

}  // namespace riposte
