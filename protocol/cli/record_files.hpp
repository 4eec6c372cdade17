// Internal: streams the game files of `convert`, `annotate`, `puzzles` and `fit`.
#pragma once

#include <functional>

#include "engine/records/pgn/record.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {

/// Adds the FILE operands and the engine flags.
void add_record_flags(Flags& flags);

/// Passes on each game with its number in its file, from 1. Notes and skipped games are reported on
/// standard error. Returns the exit status.
int for_each_record(const Flags& flags,
                    const std::function<void(pgn::Record&, std::size_t)>& on_record);

/// Like `for_each_record`, and prints the result of `rewrite` for each game.
int rewrite_records(const Flags& flags, const std::function<std::string(pgn::Record&)>& rewrite);

}  // namespace riposte::cli
