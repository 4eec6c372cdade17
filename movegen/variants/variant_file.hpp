// Internal: parses the text of a variant file, in the format of Fairy-Stockfish's variants.ini.
#pragma once

#include <string_view>

#include "movegen/variants/variant.hpp"

namespace riposte {

/// The built-in variants and those that `text` defines. A bad section becomes one of the
/// catalog's rejects. If all are bad, it throws an InputError that names the line.
VariantCatalog parse_variants(std::string_view text);

}  // namespace riposte
