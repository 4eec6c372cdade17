// Internal: reads the castling field of a Chess 2 FEN.
#pragma once

#include <string_view>

#include "movegen/chess2/position.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::chess2 {

/// The rooks that may castle. Reads KQkq, and in Chess960 also the rooks' files. Drops the rights
/// that the position cannot have. Throws an InputError.
Bitboard read_castling(const Variant& variant, const Position& position, std::string_view field);

}  // namespace riposte::chess2
