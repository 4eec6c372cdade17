// Internal: how a piece moves, in a few words for someone who does not read Betza.
#pragma once

#include <string>

#include "movegen/variants/variant.hpp"

namespace riposte {

/// Such as "knight, bishop up to 2". Its Betza text, if it has moves that there are no words for.
std::string movement_in_words(const PieceType& piece);

}  // namespace riposte
