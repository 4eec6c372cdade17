// Internal: the flags for variants, engine options and text encoding that the commands share.
#pragma once

#include "engine/options.hpp"
#include "engine/records/variant_detection.hpp"
#include "engine/text/text_decoder.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {

/// Adds --variant-path and --encoding.
void add_variant_path_flag(Flags& flags);
/// Returns the default options, with the variants of --variant-path.
Options read_variant_path_flag(const Flags& flags);
/// The result prints its notes on standard error. Throws an InputError for an unknown encoding.
Decoding read_encoding_flag(const Flags& flags);

/// Adds --variant-path, --encoding, --variant and --option.
void add_engine_flags(Flags& flags);
Options read_engine_flags(const Flags& flags);

/// Prints a note on standard error if the options give a weaker evaluation than usual.
void print_evaluation_note(const Options& options);

/// Whether the user chose a variant, with --variant or --option.
bool has_chosen_variant(const Flags& flags);
/// Returns the variant that the user chose, or null.
VariantPtr chosen_variant(const Flags& flags, const Options& options);
/// Finds variants by name, and applies the rule options to them.
VariantLookup variant_lookup(const Options& options);

}  // namespace riposte::cli
