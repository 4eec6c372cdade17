// Internal: reads the PGN of `riposte match` into a survey.
#pragma once

#include "bench/design/survey/survey.hpp"
#include "engine/text/text_decoder.hpp"

namespace riposte::survey {

/// Adds each finished game, starting at its first move with a score. Later actions without a
/// score get `no_score`. Prefixes the file's name to any InputError.
void read_match_games(const std::filesystem::path& path, const VariantCatalog& catalog,
                      Survey& survey, const Decoding& decoding = {});

}  // namespace riposte::survey
