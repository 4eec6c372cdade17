// Internal: the games of `riposte match` in the form that self-play stores.
#pragma once

#include "bench/selfplay/stored_games.hpp"

namespace riposte::survey {

/// Each finished game of a PGN file, from its first normal turn with a score. A later action
/// without one has `no_score`. Puts the file's name before any InputError.
void read_match_games(const std::filesystem::path& path, const VariantCatalog& catalog,
                      const selfplay::OnRecord& on_record);

}  // namespace riposte::survey
