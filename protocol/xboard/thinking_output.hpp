// Internal: formats a search's progress as XBoard's thinking output.
#pragma once

#include <string>

#include "movegen/game/game.hpp"
#include "search/report.hpp"

namespace riposte::xboard {

/// The depth, the score for `viewer`, centiseconds, nodes, and the PV in SAN. Unless `show_bids`
/// is set, the PV ends before the first bid, because the opponent may be reading it.
std::string thinking_text(const Game& game, const PvLine& line, Color viewer, bool show_bids);

/// The `stat01` line that answers the "." command.
std::string status_text(const Game& game, const PvLine& line, Milliseconds elapsed);

}  // namespace riposte::xboard
