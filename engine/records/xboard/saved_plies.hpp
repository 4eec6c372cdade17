// Internal: reads GUI moves in the form that XBoard writes in a saved PGN.
#pragma once

#include <span>
#include <string_view>

#include "engine/records/xboard/gui_move_log.hpp"

namespace riposte::xboard {

/// `game` must be at its start, and `fen` is the ten-rank FEN that it was read from.
GuiMoveLog log_from_gui_fen(const Game& game, std::string_view fen);

/// Plays the first of the plies, such as "Dc1", "--" or "Lxc6-c9". Returns false if no such move
/// can come next. Throws an InputError if it is ambiguous, and the later plies do not resolve it.
bool follow_saved_ply(GuiMoveLog& log, std::span<const std::string_view> plies);

/// Whether the ply is a pass or touches an outer rank, which no real move does.
bool is_fixup_text(std::string_view text);

/// Whether a comment is the ASCII diagram that XBoard writes for the FEN.
bool is_saved_diagram(std::string_view comment);

}  // namespace riposte::xboard
