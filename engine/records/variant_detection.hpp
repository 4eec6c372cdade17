// Internal: decides which variant a FEN or a line of EPD belongs to. Every reader asks here.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/epd.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte {

/// Returns "musketeer", "seirawan" or "chess2" if the line has a form that only that variant uses,
/// and otherwise "chess". The position is not validated.
std::string_view variant_name_by_form(std::string_view line);

/// Looks up a built-in variant, with whatever rule options the caller has set.
using VariantLookup = std::function<VariantPtr(std::string_view name)>;

struct DetectedPosition {
    VariantPtr variant;
    EpdLine epd;
    /// What was assumed, for the user.
    std::vector<std::string> notes = {};
};

/// Splits a FEN or a line of EPD, and detects its variant. `chosen` is the user's choice, or null.
DetectedPosition detect_position(std::string_view line, const VariantPtr& chosen,
                                 const VariantLookup& lookup);

// The two steps of `detect_position`, for a PGN game whose tags may decide either one.

/// `chosen` wins, unless it is plain chess and the form belongs to another variant.
VariantPtr choose_variant(std::string_view name_by_form, const VariantPtr& chosen,
                          const VariantLookup& lookup);

/// Returns the Chess960 form of `variant`, and adds a note, if the castling rights need it.
VariantPtr detect_chess960(std::string_view fen, const VariantPtr& variant,
                           const VariantLookup& lookup, std::vector<std::string>& notes);

/// Returns `variant`, or a copy of it, with one rule option set to `value`.
VariantPtr with_rule(const VariantPtr& variant, bool Variant::*rule, bool value);

}  // namespace riposte
