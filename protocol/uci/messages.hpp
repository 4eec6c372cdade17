// Internal: formats the lines that the engine sends over UCI.
#pragma once

#include <string>

#include "engine/engine.hpp"

namespace riposte::uci {

std::string option_message(const OptionInfo& option);
std::string line_message(const Game& game, const PvLine& line, bool show_wdl);
std::string odds_message(const Game& game, const MixedStrategy& odds);
std::string focus_message(const Game& game, const CurrentMove& current_move);
/// The `bestmove` line. An `info` line comes first if the game is over or `go mate` has a result.
std::string decision_message(const Game& game, const Decision& decision);

}  // namespace riposte::uci
