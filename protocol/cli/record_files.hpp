// Internal: streams the game files of `convert`, `annotate` and `puzzles`.
#pragma once

#include <functional>

#include "engine/records/pgn/record.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {

/// Adds the FILE operands and the engine flags.
void add_record_flags(Flags& flags);

/// Prints the result of `rewrite` for each game. Notes and skipped games are reported on standard
/// error. Returns the exit status.
int rewrite_records(const Flags& flags, const std::function<std::string(pgn::Record&)>& rewrite);

}  // namespace riposte::cli
