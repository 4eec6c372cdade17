// Internal: FEN for the chess family.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// Throws an InputError that names the cause. Drops castling, gating and en passant rights that the
/// position cannot have. Adds a sentence to `assumptions` for whatever the FEN leaves open.
Position read_fen(const Variant& variant, std::string_view fen,
                  std::vector<std::string>& assumptions);

/// Whether the FEN's castling rights are valid only in Chess960, which the variant is not. False
/// for a bad FEN.
bool shows_shuffled_start(const Variant& variant, std::string_view fen);

std::string write_fen(const Position& position);

}  // namespace riposte::chess
