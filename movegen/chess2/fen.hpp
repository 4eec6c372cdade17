// Internal: Chess 2 positions as FEN: the usual six fields, then the armies and the stones.
#pragma once

#include <string>
#include <string_view>

#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

/// Throws an InputError that says what was expected. Drops stale castling and en passant rights.
Position read_fen(std::string_view fen);

/// FEN has no form for a duel under way.
std::string write_fen(const Position& position);

}  // namespace riposte::chess2
