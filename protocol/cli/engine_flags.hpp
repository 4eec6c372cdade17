// Internal: the flags that choose a variant and set engine options, shared by the subcommands.
#pragma once

#include "engine/options.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {

void add_variant_path_flag(Flags& flags);
/// That flag, --variant and --option.
void add_engine_flags(Flags& flags);
Options read_engine_flags(const Flags& flags);
/// On standard error, if the options give a weaker evaluation than usual.
void print_caveat(const Options& options);

/// Whether the user chose a variant, by either flag.
bool names_variant(const Flags& flags);

}  // namespace riposte::cli
