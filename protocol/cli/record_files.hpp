// Internal: the files of games that `convert` and `annotate` are given.
#pragma once

#include <functional>

#include "engine/records/pgn/record.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {

/// The files, and the engine flags that choose the variant of games that name none.
void add_record_flags(Flags& flags);

/// Prints what `rewrite` makes of each game. Notes and bad games are named on standard error.
/// Returns the exit status.
int rewrite_records(const Flags& flags, const std::function<std::string(pgn::Record&)>& rewrite);

}  // namespace riposte::cli
