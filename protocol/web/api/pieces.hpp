// Internal: JSON descriptions of the variants and their pieces.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// A piece type's name and letter.
Json kind_json(const PieceType& type);

/// A Fairy (see page/state/types.js): `kind_json`, plus how the piece moves.
Json fairy_json(const Variant& variant, Kind kind);

/// Every variant with its pieces and notes, the `errors` of the variant file's bad sections, and
/// the `notes` on the file as a whole.
Json variants_json(const VariantCatalog& catalog);

/// The Start of a new game. For a shuffled variant, `seed` selects the back rank.
Json random_start_json(const VariantPtr& variant, std::uint64_t seed);

/// The armies or the musketeers, as in "Reaper against Two Kings" or "Hawk and Unicorn". Empty if
/// the game has neither, or if they have not been chosen yet.
std::string setup_title(const Game& game);

}  // namespace riposte::web
