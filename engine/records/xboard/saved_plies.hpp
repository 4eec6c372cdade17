// Internal: strokes as XBoard writes them in the PGN that it saves.
#pragma once

#include <span>
#include <string_view>

#include "engine/records/xboard/stroke_log.hpp"

namespace riposte::xboard {

/// Takes a game at its start, and the FEN of ten ranks that it was read from.
StrokeLog log_from_gui_fen(const Game& game, std::string_view fen);

/// Plays the first of the plies, such as "Dc1", "--" or "Lxc6-c9". Returns false if no such stroke
/// can come next. Throws an InputError if several can, and the later plies do not tell which.
bool follow_saved_ply(StrokeLog& log, std::span<const std::string_view> plies);

/// Whether it is a pass or touches a ledge, as no move of the game itself does.
bool is_fixup_text(std::string_view text);

/// Whether a comment is XBoard's drawing of the FEN.
bool is_saved_diagram(std::string_view comment);

}  // namespace riposte::xboard
