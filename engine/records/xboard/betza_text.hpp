// Internal: writes a piece's moves in XBoard's dialect of Betza notation.
#pragma once

#include "movegen/variants/variant.hpp"

namespace riposte::xboard {

/// XBoard cannot restrict a move to a rank, so an initial move is written as an ordinary one.
std::string betza_text(const PieceType& piece);

}  // namespace riposte::xboard
