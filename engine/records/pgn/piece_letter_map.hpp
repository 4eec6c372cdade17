// Internal: translates piece letters by XBoard's VariantMen tag, which gives each letter's moves.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "movegen/variants/variant.hpp"

namespace riposte::pgn {

/// Maps each letter of a record to the variant's piece with the same moves. Translation throws an
/// InputError for a letter whose moves no piece has.
class PieceLetterMap {
public:
    PieceLetterMap() = default;
    /// `tag` is the value of the tag, such as "H:BN;E:RN;K:KisO2".
    PieceLetterMap(std::string_view tag, const Variant& variant);

    /// Describes the map, as in "H as A, E as M". Empty if no letter changes.
    std::string changes() const;

    std::string translate_fen(std::string fen) const;
    std::string translate_move(std::string move) const;

private:
    char translate(char letter) const;

    /// Only the letters that change.
    std::map<char, char> letters_;
    /// The Betza text of each letter that matches no piece.
    std::map<char, std::string> unknown_pieces_;
};

}  // namespace riposte::pgn
