// Internal: XBoard's VariantMen tag, which tells how the piece of each letter in a record moves.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "movegen/variants/variant.hpp"

namespace riposte::pgn {

/// Turns the record's letters into those of the variant's pieces that move alike. The methods throw
/// an InputError on meeting a letter whose moves no piece has.
class PieceLetterMap {
public:
    PieceLetterMap() = default;
    /// Takes such as "H:BN;E:RN;K:KisO2".
    PieceLetterMap(std::string_view tag, const Variant& variant);

    /// Such as "H as A, E as M". Empty if all letters are the variant's own.
    std::string changes() const;

    std::string translate_fen(std::string fen) const;
    std::string translate_move(std::string move) const;

private:
    char translate(char letter) const;

    /// Only the letters that change.
    std::map<char, char> letters_;
    /// The moves of the letters that no piece fits.
    std::map<char, std::string> unknown_pieces_;
};

}  // namespace riposte::pgn
