// Internal: finds the lines of a variant file that Fairy-Stockfish's stricter parser misreads.
#pragma once

#include <optional>
#include <string>

#include "movegen/variants/ini_file.hpp"

namespace riposte {

/// Each returns the difference and its remedy, or nothing if both programs read the line alike.
/// `parent_name` is the parent as its own heading spells it, or its built-in name.
std::optional<std::string> heading_difference(const IniSection& section,
                                              std::string_view parent_name);
std::optional<std::string> entry_difference(const IniEntry& entry);

}  // namespace riposte
