// Internal: the variants and their pieces, as the page offers and explains them.
#pragma once

#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// What stands around the board: "plain", "musketeer", "seirawan" or "chess2".
std::string_view layout_name(const Variant& variant);

/// As in a sentence: "hawk", "dragon horse", "piece Z".
std::string kind_name(const PieceType& type);

/// Its name and its letter.
Json kind_json(const PieceType& type);

/// With the marks of the diagram of its moves.
Json fairy_json(const Variant& variant, Kind kind);

Json variants_json(const VariantCatalog& catalog);

}  // namespace riposte::web
