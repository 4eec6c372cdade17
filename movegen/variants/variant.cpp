#include "movegen/variants/variant.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/builtin_variants.hpp"

namespace riposte {
namespace {

struct Alias {
    std::string_view name;
    std::string_view variant;
};

/// The names that protocols and other programs' PGN use for built-in variants.
constexpr auto aliases = std::to_array<Alias>({
    {"standard", "chess"},
    {"normal", "chess"},
    {"fischerrandom", "fischerandom"},
    {"fischerrandomchess", "fischerandom"},
    {"frc", "fischerandom"},
});

VariantPtr find_variant(const std::vector<VariantPtr>& variants, std::string_view name) {
    const auto found = std::find_if(variants.begin(), variants.end(), [&](const auto& variant) {
        return equals_ignoring_case(variant->name, name);
    });
    return found == variants.end() ? nullptr : *found;
}

}  // namespace

PieceType::PieceType(char piece_letter, std::string_view piece_name, std::string_view piece_betza)
    : letter(piece_letter), name(piece_name), betza(piece_betza) {
    if (betza.empty()) return;
    components = read_betza(betza);
    movement = Movement(components, rank_mask(1));
}

std::string PieceType::name_in_sentence() const {
    std::string words;
    for (const char c : name) {
        // The letter in "Piece Y" keeps its capital.
        const bool stands_alone = words.ends_with(' ');
        if (is_upper(c) && !words.empty() && !stands_alone) words += ' ';
        words += stands_alone ? c : to_lower(c);
    }
    return words;
}

std::string_view Variant::base_name() const {
    return name == "chess960" || name == "fischerandom" ? "chess" : std::string_view(name);
}

bool Variant::has_path_conditions() const {
    return std::ranges::any_of(
        pieces, [](const PieceType& piece) { return piece.movement.has_path_conditions(); });
}

std::optional<Kind> Variant::find_kind(char letter) const {
    for (std::size_t kind = 0; kind < pieces.size(); ++kind) {
        if (pieces[kind].letter == to_upper(letter)) return static_cast<Kind>(kind);
    }
    return std::nullopt;
}

char Variant::letter_of(Piece piece) const {
    const char letter = pieces[kind_of(piece)].letter;
    return color_of(piece) == white ? letter : to_lower(letter);
}

VariantCatalog::VariantCatalog() : variants_(builtin_variants()) {}

VariantPtr VariantCatalog::find(std::string_view name) const {
    if (VariantPtr variant = find_if_any(name)) return variant;
    for (const Reject& reject : rejects_) {
        if (equals_ignoring_case(reject.name, name)) throw InputError(reject.cause);
    }
    throw InputError(
        fmt::format("unknown variant {}; choose from {}", quote(name), join(names(), ", ")));
}

VariantPtr VariantCatalog::find_if_any(std::string_view name) const {
    if (VariantPtr variant = find_variant(variants_, name)) return variant;
    for (const Alias& alias : aliases) {
        if (equals_ignoring_case(alias.name, name)) return find_variant(variants_, alias.variant);
    }
    return nullptr;
}

std::vector<std::string> VariantCatalog::names() const {
    std::vector<std::string> result;
    result.reserve(variants_.size());
    for (const VariantPtr& variant : variants_) result.push_back(variant->name);
    return result;
}

void VariantCatalog::add(Variant variant) {
    // A file may take over an alias, unless the protocols need it for chess.
    const VariantPtr old = find_if_any(variant.name);
    if (old && (old->name == "chess" || equals_ignoring_case(old->name, variant.name))) {
        throw InputError(fmt::format("there is already a variant named {}", quote(variant.name)));
    }
    variants_.push_back(std::make_shared<const Variant>(std::move(variant)));
}

std::vector<std::string> VariantCatalog::notes() const {
    std::vector<std::string> result = file_notes_;
    for (const VariantPtr& variant : variants_) {
        result.insert(result.end(), variant->notes.begin(), variant->notes.end());
    }
    return result;
}

VariantPtr builtin_variant(std::string_view name) { return VariantCatalog().find(name); }

}  // namespace riposte
