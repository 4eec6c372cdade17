// Internal: how a position of Musketeer or Chess 2 looks on XBoard's ten ranks, and back.
#pragma once

#include <string>
#include <string_view>

#include "engine/records/xboard/canvas.hpp"
#include "movegen/game/game.hpp"

namespace riposte::xboard {

/// The letter that XBoard shows for `piece`.
char shown_letter(const Game& game, Piece piece);

/// The canvas as it should look. A stone counter stands on file a for one stone, on f for six and
/// on h for none.
Canvas picture_of(const Game& game);

/// The FEN of `picture_of(game)`.
std::string picture_fen(const Game& game);

/// A legal move as the Musketeer build of WinBoard writes it, with the letter of a musketeer that
/// enters behind the mover.
std::string gated_token(const Game& game, Action action);

/// The game in a FEN of ten ranks, or in the game's own form. Throws an InputError.
Game game_from_picture(const VariantPtr& variant, std::string_view fen);

}  // namespace riposte::xboard
