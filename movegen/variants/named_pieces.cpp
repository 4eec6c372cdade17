#include "movegen/variants/named_pieces.hpp"

#include <algorithm>

#include "movegen/support/text.hpp"

namespace riposte {

std::string NamedPiece::name() const { return to_upper(key[0]) + std::string(key.substr(1)); }

const NamedPiece* find_named_piece(std::string_view key) {
    for (const NamedPiece& piece : named_pieces) {
        if (equals_ignoring_case(piece.key, key)) return &piece;
    }
    return nullptr;
}

const NamedPiece* find_named_piece(const Variant& builtin, Kind kind) {
    if (kind < first_fairy) return &named_pieces[kind];
    for (std::size_t index = first_fairy; index < named_pieces.size(); ++index) {
        if (named_pieces[index].betza == builtin.pieces[kind].betza) return &named_pieces[index];
    }
    return nullptr;
}

std::int64_t custom_piece_number(std::string_view key) {
    constexpr std::string_view prefix = "customPiece";
    if (!equals_ignoring_case(key.substr(0, prefix.size()), prefix)) return 0;
    return std::max<std::int64_t>(0, to_integer(key.substr(prefix.size())).value_or(0));
}

}  // namespace riposte
