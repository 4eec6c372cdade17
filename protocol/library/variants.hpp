// Internal: the variants that the library knows. Use it from one thread at a time.
#pragma once

#include <string>
#include <string_view>

#include "movegen/variants/variant.hpp"

namespace riposte::library {

const VariantCatalog& known_variants();

/// Adds the variants of a variant file, and replaces loaded ones of the same name. Returns the
/// JSON {"names", "notes"}.
std::string load_variants(std::string_view text);

/// The variant with this `Variant::definition`, whether or not it is loaded. It is not added.
VariantPtr variant_defined_by(std::string_view definition, std::string_view name);

struct RuleOptions {
    bool chess960 = false;
    bool check_forfeits_gate = false;
};

/// Turns the options on. Throws an InputError if the variant does not have one.
VariantPtr with_options(const VariantPtr& variant, RuleOptions options);

}  // namespace riposte::library
