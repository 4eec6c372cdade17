// Internal: the pieces that a variant file can ask for by name.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "movegen/variants/variant.hpp"

namespace riposte {

struct NamedPiece {
    /// Its key in a variant file.
    std::string_view key;
    std::string_view betza;

    /// For display, such as "FersAlfil".
    std::string name() const;
};

/// The orthodox pieces by Kind, then the fairies in the order in which Fairy-Stockfish reads them.
inline constexpr auto named_pieces = std::to_array<NamedPiece>({
    {"pawn", ""},         {"knight", "N"},
    {"bishop", "B"},      {"rook", "R"},
    {"queen", "Q"},       {"king", "K"},
    {"fers", "F"},        {"alfil", "A"},
    {"fersAlfil", "FA"},  {"silver", "FfW"},
    {"aiwok", "RNF"},     {"bers", "RF"},
    {"archbishop", "BN"}, {"chancellor", "RN"},
    {"amazon", "QN"},     {"knibis", "mNcB"},
    {"biskni", "mBcN"},   {"kniroo", "mNcR"},
    {"rookni", "mRcN"},   {"shogiPawn", "fW"},
    {"lance", "fR"},      {"shogiKnight", "fN"},
    {"gold", "WfF"},      {"dragonHorse", "BW"},
    {"clobber", "cW"},    {"breakthrough", "fmWfF"},
    {"immobile", ""},     {"cannon", "mRcpR"},
    {"soldier", "fsW"},   {"horse", "nN"},
    {"elephant", "nA"},   {"janggiElephant", "nZ"},
    {"banner", "RcpRnN"}, {"wazir", "W"},
    {"commoner", "K"},    {"centaur", "KN"},
});

/// Keys are matched in any case. Null if `key` names no piece.
const NamedPiece* find_named_piece(std::string_view key);
/// The named piece that moves as `kind` does in a built-in variant, or null.
const NamedPiece* find_named_piece(const Variant& builtin, Kind kind);

/// The N of "customPieceN", or 0 for any other key.
std::int64_t custom_piece_number(std::string_view key);

inline bool is_piece_key(std::string_view key) {
    return find_named_piece(key) != nullptr || custom_piece_number(key) > 0;
}

}  // namespace riposte
