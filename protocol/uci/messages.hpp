// Internal: what the engine says over UCI.
#pragma once

#include <string>

#include "engine/engine.hpp"

namespace riposte::uci {

std::string option_message(const OptionInfo& option);
std::string line_message(const Game& game, const Line& line, bool show_wdl);
std::string odds_message(const Game& game, const Odds& odds);
std::string focus_message(const Game& game, const Focus& focus);
/// With an `info` line first if the game is over, or if `go mate` has a verdict.
std::string decision_message(const Game& game, const Decision& decision);

}  // namespace riposte::uci
