// Internal: legal moves, results and views of a chess-family position, for cold code.
#pragma once

#include <string>
#include <vector>

#include "movegen/chess/position.hpp"
#include "movegen/game/outcome.hpp"
#include "movegen/game/view.hpp"

namespace riposte::chess {

std::vector<Action> legal_actions(const Position& position);
bool is_legal(const Position& position, Action action);
Position after(const Position& position, Action action);

/// Leaves out repetition and the fifty-move rule, which all games share.
Outcome outcome(const Position& position);

/// The letters of both picks, or nothing before they are made.
std::string setup_letters(const Position& position);

BoardView view(const Position& position);
ActionView describe(const Position& position, Action action);

}  // namespace riposte::chess
