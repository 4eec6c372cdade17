// Internal: reads the PGN of `riposte match` as self-play records.
#pragma once

#include "bench/selfplay/stored_games.hpp"
#include "engine/text/text_decoder.hpp"

namespace riposte::survey {

/// Visits each finished game, starting at its first move with a score. Later actions without a
/// score get `no_score`. Prefixes the file's name to any InputError.
void read_match_games(const std::filesystem::path& path, const VariantCatalog& catalog,
                      const selfplay::OnRecord& on_record, const Decoding& decoding = {});

}  // namespace riposte::survey
