// Internal: reads a variant file from disk. The parser is in movegen/variants/.
#pragma once

#include <filesystem>

#include "engine/text/text_decoder.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte {

/// Returns the built-in variants and those of the file. An empty path means no file. Throws an
/// InputError that names the file.
VariantCatalog load_variant_file(const std::filesystem::path& path, const Decoding& decoding = {});

}  // namespace riposte
