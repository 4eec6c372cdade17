// Internal: reads and writes tablebase files. docs/players/tablebases.md describes the format.
#pragma once

#include "eval/tablebase/table.hpp"

namespace riposte::tablebase {

inline constexpr std::string_view table_extension = ".ending";

/// The endgame's name, and enough of its signature to tell pieces with the same letters apart.
std::string file_name_of(const Material& material);

std::string write_table(const Table& table);
/// Throws an InputError that names what is wrong.
TablePtr read_table(std::string bytes);

}  // namespace riposte::tablebase
