#include "protocol/library/variants.hpp"

#include <fmt/format.h>

#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/records/variant_detection.hpp"
#include "engine/text/text_decoder.hpp"
#include "movegen/support/error.hpp"
#include "movegen/variants/variant_file.hpp"
#include "protocol/library/json.hpp"

namespace riposte::library {
namespace {

VariantCatalog& catalog() {
    static VariantCatalog variants;
    return variants;
}

/// A variant is large and slow to build, so games share it. The limit keeps memory flat.
template <class CacheKey, class Build>
VariantPtr cached(std::map<CacheKey, VariantPtr>& cache, const CacheKey& key, Build build) {
    constexpr std::size_t max_entries = 32;
    if (const auto found = cache.find(key); found != cache.end()) return found->second;
    if (cache.size() == max_entries) cache.clear();
    return cache.emplace(key, build()).first->second;
}

std::vector<VariantPtr> loaded_variants(const VariantCatalog& variants) {
    std::vector<VariantPtr> loaded;
    for (const std::string& name : variants.names()) {
        if (VariantPtr variant = variants.find(name); !variant->definition.empty()) {
            loaded.push_back(std::move(variant));
        }
    }
    return loaded;
}

}  // namespace

const VariantCatalog& known_variants() { return catalog(); }

std::string load_variants(std::string_view text) {
    VariantCatalog merged = parse_variants(normalize_text(std::string(text)));
    std::vector<std::string> names;
    for (const VariantPtr& variant : loaded_variants(merged)) names.push_back(variant->name);
    std::vector<std::string> notes;
    for (const auto& reject : merged.rejects()) notes.push_back(reject.cause);
    for (std::string& note : merged.notes()) notes.push_back(std::move(note));
    for (const VariantPtr& old : loaded_variants(catalog())) {
        const VariantPtr newer = merged.find_if_any(old->name);
        if (!newer || newer->name != old->name) merged.add(*old);
    }
    catalog() = std::move(merged);
    return json::object(
        {json::member("names", json::strings(names)), json::member("notes", json::strings(notes))});
}

VariantPtr variant_defined_by(std::string_view definition, std::string_view name) {
    if (definition.empty()) return builtin_variant(name);
    if (VariantPtr known = catalog().find_if_any(name); known && known->definition == definition) {
        return known;
    }
    static std::map<std::string, VariantPtr> cache;
    return cached(cache, fmt::format("{} {}", name, definition),
                  [=] { return parse_variants(definition).find(name); });
}

VariantPtr with_options(const VariantPtr& variant, RuleOptions options) {
    if (!options.chess960 && !options.check_forfeits_gate) return variant;
    static std::map<std::tuple<VariantPtr, bool, bool>, VariantPtr> cache;
    return cached(cache, {variant, options.chess960, options.check_forfeits_gate}, [&] {
        const VariantTraits traits = variant->traits();
        if (options.chess960 && !traits.allows_chess960) {
            throw InputError(fmt::format("{} has no Chess960 castling", variant->name));
        }
        if (options.check_forfeits_gate && !traits.has_gate_rows) {
            throw InputError(fmt::format("{} has no musketeer to forfeit", variant->name));
        }
        return with_rule(
            with_rule(variant, &Variant::chess960, variant->chess960 || options.chess960),
            &Variant::check_forfeits_gate,
            variant->check_forfeits_gate || options.check_forfeits_gate);
    });
}

}  // namespace riposte::library
