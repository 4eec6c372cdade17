// Internal: what each key of a variant file does to a variant.
#pragma once

#include "movegen/variants/variant_draft.hpp"

namespace riposte {

/// Keys that only tell a GUI how to draw the game, or another engine how to judge it.
bool has_no_bearing_on_rules(std::string_view key);

/// For any key but a piece's, as the file spells it. Throws an InputError that names what we lack.
void apply_rule(VariantDraft& draft, std::string_view key, std::string_view value);

}  // namespace riposte
