// Internal: keeps a match from writing to its own inputs, or logging to a foreign file.
#pragma once

#include "bench/support/output_file.hpp"
#include "bench/tournament/settings.hpp"

namespace riposte::tournament {

/// Checks the files of the match folder, the --log file and each engine's stderr file. `inputs`
/// are the engines' files. Throws an InputError, and writes nothing.
void check_outputs(const MatchSettings& settings, Paths inputs);

}  // namespace riposte::tournament
