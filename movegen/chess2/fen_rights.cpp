#include "movegen/chess2/fen_rights.hpp"

#include <fmt/format.h>

#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::chess2 {
namespace {

/// `home` has the squares from which a king or a rook may castle.
Bitboard read_side_castling(const Position& position, Color color, Bitboard home,
                            std::string_view field) {
    home &= relative_rank_mask(color, 0);
    const Bitboard king_bit = position.pieces(color, king) & home;
    if (king_bit == 0) return 0;
    const Bitboard queenside = position.pieces(color, rook) & home & (king_bit - 1);
    const Bitboard kingside = position.pieces(color, rook) & home & ~queenside;
    Bitboard rooks = 0;
    for (const char letter : field) {
        if (is_upper(letter) != (color == white)) continue;
        const char right = to_lower(letter);
        if (right == 'k') {
            rooks |= kingside != 0 ? bit(highest(kingside)) : 0;
        } else if (right == 'q') {
            rooks |= queenside != 0 ? bit(lowest(queenside)) : 0;
        } else {
            rooks |= (kingside | queenside) & file_mask(right - 'a');
        }
    }
    if (has_several(rooks & kingside) || has_several(rooks & queenside)) {
        throw InputError(fmt::format("{} castles with two rooks on one wing", color_name(color)));
    }
    return rooks;
}

}  // namespace

Bitboard read_castling(const Variant& variant, const Position& position, std::string_view field) {
    if (field == "-") return 0;
    if (field.find_first_not_of(variant.chess960 ? "KQABCDEFGHkqabcdefgh" : "KQkq") !=
        std::string_view::npos) {
        throw InputError(fmt::format("the castling field must be '-' or made of KQkq{}, not {}",
                                     variant.chess960 ? " and files" : "", quote(field)));
    }
    const Bitboard home = home_squares(variant, position.squares());
    Bitboard rooks = 0;
    for (const Color color : colors) {
        if (row_of(position.army(color)).castles && variant.castling_partners[color] != 0) {
            rooks |= read_side_castling(position, color, home, field);
        }
    }
    return rooks;
}

}  // namespace riposte::chess2
