// Internal: a piece's moves in the Betza dialect of XBoard.
#pragma once

#include "movegen/variants/variant.hpp"

namespace riposte::xboard {

/// XBoard cannot tie a move to a rank, so it is told that a first move can be made from anywhere.
std::string betza_text(const PieceType& piece);

}  // namespace riposte::xboard
