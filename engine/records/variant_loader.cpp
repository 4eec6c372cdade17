#include "engine/records/variant_loader.hpp"

#include <fmt/format.h>

#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/variant_file.hpp"

namespace riposte {
namespace {

/// The lines that Fairy-Stockfish acts on. It reads bytes, with no decoding.
std::vector<std::string_view> rule_lines(std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    std::erase_if(lines, [](std::string_view line) {
        return trim(line).empty() || line.starts_with('#') || line.starts_with(';');
    });
    return lines;
}

}  // namespace

VariantCatalog load_variant_file(const std::filesystem::path& path, const Decoding& decoding) {
    if (path.empty()) return {};
    const std::string bytes = read_file(path);
    const std::string text = decode_named_text(bytes, path.string(), decoding);
    try {
        VariantCatalog catalog = parse_variants(text);
        if (catalog.names() == VariantCatalog().names()) throw InputError("it defines no variant");
        if (rule_lines(bytes) != rule_lines(text)) {
            catalog.add_note(fmt::format(
                "{}: Fairy-Stockfish may misread this file; to share it, save it as UTF-8 with no "
                "byte-order mark, LF line ends and plain spaces",
                path.string()));
        }
        return catalog;
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", quote(path.string()), error.what()));
    }
}

}  // namespace riposte
