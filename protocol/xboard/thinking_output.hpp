// Internal: a search's progress as the protocol's thinking output.
#pragma once

#include <string>

#include "movegen/game/game.hpp"
#include "search/report.hpp"

namespace riposte::xboard {

/// Depth, the score for `viewer`, centiseconds, nodes and the line in SAN. An opponent may be
/// reading, so without `show_bids` the line ends before the first bid.
std::string thinking_text(const Game& game, const Line& line, Color viewer, bool show_bids);

/// The answer to ".".
std::string status_text(const Game& game, const Line& line, Milliseconds elapsed);

}  // namespace riposte::xboard
