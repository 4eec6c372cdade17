// Internal: actions of the chess family as tokens and as SAN.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/chess/position.hpp"

namespace riposte::chess {

std::string write_token(const Position& position, Action action);
std::string write_san(const Position& position, Action action);

/// The legal actions that the text could mean: none, one, or several if it is ambiguous.
std::vector<Action> match_token(const Position& position, std::string_view token);
/// `san` must have no trailing marks such as + or !.
std::vector<Action> match_san(const Position& position, std::string_view san);

/// What the actor must do, for the message that refuses an action.
std::string expected_action(const Position& position);

}  // namespace riposte::chess
