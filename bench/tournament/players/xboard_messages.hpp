// Internal: parses and formats single lines of the XBoard protocol, on the GUI's side.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/tournament/players/declared_option.hpp"
#include "bench/tournament/players/player.hpp"

namespace riposte::tournament {

/// Parses the text after "feature", such as `ping=1 myname="Some Name"`.
std::vector<KeyValue> parse_features(std::string_view text);

/// Parses thinking output: "depth score centiseconds nodes pv". Returns nothing for any other
/// line, and for a score that is only a bound.
std::optional<ReportedScore> parse_thinking_score(const std::vector<std::string_view>& words);

/// Whether the engine that plays `side` gives up with this line, in any form that the protocol
/// lists. A claim of a win or a draw is not one: if it were true, the game would already be over.
bool is_resignation(std::string_view line, Color side);

bool is_error_message(std::string_view line);

/// The line that sets the option. Throws an InputError if the option does not allow the value.
std::string option_command(const DeclaredOption& option, const std::string& value);

}  // namespace riposte::tournament
