// Internal: Chess 2 positions as FEN: the usual six fields, then the armies and the stones.
#pragma once

#include <string>
#include <string_view>

#include "movegen/chess2/position.hpp"
#include "movegen/game/draft.hpp"

namespace riposte::chess2 {

inline constexpr int fen_field_count = 8;

/// Throws an InputError that says what was expected. Drops stale castling and en passant rights.
Position read_fen(std::string_view fen);

/// FEN has no form for a duel under way.
std::string write_fen(const Position& position);

/// A draft holds exactly what FEN does.
PositionDraft draft_of(const Position& position);
/// Throws an InputError if the draft has no armies.
std::string write_fen(const PositionDraft& draft);

}  // namespace riposte::chess2
