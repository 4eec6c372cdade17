// Internal: how a piece moves, in a few words for someone who does not read Betza.
#pragma once

#include <string>

#include "movegen/variants/variant.hpp"

namespace riposte {

/// For example "knight, bishop up to 2". Falls back on the Betza text if some move has no phrase.
std::string movement_in_words(const PieceType& piece);

}  // namespace riposte
