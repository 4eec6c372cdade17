// Internal: FEN's castling field, which in Seirawan also lists the open gates.
#pragma once

#include <string>
#include <string_view>

#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// Reads KQkq, X-FEN or Shredder letters into `setup`, whose board must be filled.
void read_rights(const Variant& variant, std::string_view field, Setup& setup);

/// Whether all the rights fit a Chess960 start position, and at least one does not fit the
/// variant's.
bool has_shuffled_rights(const Variant& variant, std::string_view field, const Mailbox& squares);

std::string write_rights(const Position& position);

}  // namespace riposte::chess
