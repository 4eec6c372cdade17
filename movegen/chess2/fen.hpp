// Internal: Chess 2 positions as FEN: the usual six fields, then the armies and the stones.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/chess2/position.hpp"
#include "movegen/game/draft.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::chess2 {

inline constexpr int fen_field_count = 8;
/// FEN's field for the armies, while they are still to be picked.
inline constexpr std::string_view unpicked_armies = "--";

/// Before the armies are picked.
Position start_position(const Variant& variant);

/// Throws an InputError that says what was expected. Drops stale castling and en passant rights. A
/// position with `unpicked_armies` must be playable in every match-up that the variant allows.
Position read_fen(const Variant& variant, std::string_view fen,
                  std::vector<std::string>& assumptions);

/// FEN has no form for a duel under way.
std::string write_fen(const Position& position);

/// A draft always has armies. Before the picks, both sides get the first that the variant allows.
PositionDraft draft_of(const Position& position);
/// Throws an InputError if the draft has no armies.
std::string write_draft(const Variant& variant, const PositionDraft& draft);

}  // namespace riposte::chess2
