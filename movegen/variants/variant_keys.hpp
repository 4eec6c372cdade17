// Internal: what each key of a variant file does to a variant.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "movegen/variants/ini_file.hpp"
#include "movegen/variants/variant_builder.hpp"

namespace riposte {

/// Keys that only tell a GUI how to draw the game, or another engine how to evaluate it.
bool is_ignored_key(std::string_view key);

/// Throws an InputError if the key belongs to another kind of game than `parent`.
void check_key_applies(const Variant& parent, std::string_view key);

/// For any key but a piece's. Throws an InputError if the key or its value is not supported.
void apply_rule(VariantBuilder& builder, const IniEntry& entry);

/// A key that `apply_rule` accepts, with the capitals that the manual gives it.
std::optional<std::string> rule_key_spelling(std::string_view key);

/// The ending of a key that applies to one colour.
constexpr std::string_view color_suffix(Color color) { return color == white ? "White" : "Black"; }

/// A value such as "*2 *3". Throws an InputError.
Bitboard parse_double_step_ranks(std::string_view value, Color color);

}  // namespace riposte
