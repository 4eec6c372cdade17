// Internal: reads the values of the keys that change Chess 2. Every error is an InputError.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "movegen/chess2/army.hpp"

namespace riposte {

/// By colour.
using Stones = std::array<int, 2>;

/// One number for both sides, or White's and Black's.
Stones parse_start_stones(std::string_view value);

/// The armies' tokens, separated by spaces or commas.
ArmySet parse_armies(std::string_view value);

/// The six standard fields of a start position. The armies and the stones have keys of their own,
/// so `value` may have those two fields only if they ask for nothing else.
std::string parse_chess2_start_fen(std::string_view value, Stones stones);

/// The FEN of that position before the armies are picked.
std::string unpicked_start_fen(std::string_view fen, Stones stones);

}  // namespace riposte
