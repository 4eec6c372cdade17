// Internal: converts Musketeer and Chess 2 positions to and from XBoard's ten-rank board.
#pragma once

#include <string>
#include <string_view>

#include "engine/records/xboard/gui_board.hpp"
#include "movegen/game/game.hpp"

namespace riposte::xboard {

/// The letter that XBoard shows for `piece`.
char shown_letter(const Game& game, Piece piece);

/// Returns the board that XBoard should show. A stone counter stands on files a to f for one to six
/// stones, and on file h for none.
GuiBoard gui_board_of(const Game& game);

/// Returns the FEN of `gui_board_of(game)`.
std::string gui_fen(const Game& game);

/// Formats a legal move for the Musketeer build of WinBoard, which appends the letter of a
/// musketeer that enters on the origin square.
std::string gated_token(const Game& game, Action action);

/// Reads a ten-rank FEN, or the variant's normal FEN. Throws an InputError.
Game game_from_gui_fen(const VariantPtr& variant, std::string_view fen);

}  // namespace riposte::xboard
