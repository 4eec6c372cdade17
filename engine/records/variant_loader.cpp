#include "engine/records/variant_loader.hpp"

#include <fmt/format.h>

#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/variant_file.hpp"

namespace riposte {

VariantCatalog load_variant_file(const std::filesystem::path& path, const Decoding& decoding) {
    if (path.empty()) return {};
    const std::string text = read_text_file(path, decoding);
    try {
        VariantCatalog catalog = parse_variants(text);
        if (catalog.names() == VariantCatalog().names()) throw InputError("it defines no variant");
        return catalog;
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", quote(path.string()), error.what()));
    }
}

}  // namespace riposte
