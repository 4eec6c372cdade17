// Internal: the crosstable of a match, as rows of text.
#pragma once

#include <string>
#include <vector>

#include "bench/tournament/results/standings.hpp"

namespace riposte::tournament {

/// Returns a header row, then one row for each engine in order of rating. A row has the engine's
/// rank and name, its rating, and its points and games against each opponent.
std::vector<std::vector<std::string>> crosstable(const Standings& standings,
                                                 std::string_view plus_minus);

}  // namespace riposte::tournament
