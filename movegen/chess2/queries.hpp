// Internal: legal moves, results and views of a Chess 2 position, for cold code.
#pragma once

#include <string>
#include <vector>

#include "movegen/chess2/choices.hpp"
#include "movegen/game/view.hpp"

namespace riposte::chess2 {

std::vector<Action> legal_actions(const Position& position);
/// Plays any legal action except the answer to a sealed choice, which needs `reveal`.
Position after(const Position& position, Action action);

/// Leaves out repetition and the fifty-move rule, which all games share.
Outcome outcome(const Position& position);

/// Even a bare king can win, by invasion.
inline bool has_winning_material(const Position& /*position*/, Color /*color*/) { return true; }

/// Whether the actor has a choice that the opponent must answer unseen.
bool can_seal(const Position& position);

/// The letters of both picks, or nothing before they are made.
std::string setup_letters(const Position& position);

BoardView view(const Position& position);
ActionView describe(const Position& position, Action action);

}  // namespace riposte::chess2
