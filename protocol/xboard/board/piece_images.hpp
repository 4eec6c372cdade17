// Internal: chooses one of XBoard's built-in images for each piece.
#pragma once

#include <string>

#include "movegen/variants/variant.hpp"

namespace riposte::xboard {

/// The table of a `setup` command, which gives a letter to each image that the variant uses.
std::string piece_table(const Variant& variant);

}  // namespace riposte::xboard
