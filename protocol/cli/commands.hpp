// Internal: the subcommands. Each takes the arguments, starting with its own name, and returns the
// exit status. `main` turns an exception into a message and `exit_bad_input`.
#pragma once

#include <span>

namespace riposte::cli {

using Arguments = std::span<const char* const>;

inline constexpr int exit_done = 0;
inline constexpr int exit_check_failed = 1;
inline constexpr int exit_bad_input = 2;

/// Speaks UCI or the XBoard protocol on standard input and output.
int run_engine(Arguments arguments);

int run_play(Arguments arguments);

int run_perft(Arguments arguments);

int run_bench(Arguments arguments);

int run_solve(Arguments arguments);
int run_convert(Arguments arguments);
int run_annotate(Arguments arguments);
int run_puzzles(Arguments arguments);

int run_tables(Arguments arguments);

int run_selfplay(Arguments arguments);
int run_train(Arguments arguments);
int run_fit(Arguments arguments);
int run_survey(Arguments arguments);
int run_value(Arguments arguments);

int run_match(Arguments arguments);

int run_merge(Arguments arguments);

}  // namespace riposte::cli
