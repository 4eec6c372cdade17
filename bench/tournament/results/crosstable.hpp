// Internal: every engine against every other, as a table of text.
#pragma once

#include <string>
#include <vector>

#include "bench/tournament/results/standings.hpp"

namespace riposte::tournament {

/// A row of headings, then one for each engine, best rating first: its place and name, its rating,
/// and its points out of its games against each of the others.
std::vector<std::vector<std::string>> crosstable(const Standings& standings,
                                                 std::string_view plus_minus);

}  // namespace riposte::tournament
