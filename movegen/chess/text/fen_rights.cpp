#include "movegen/chess/text/fen_rights.hpp"

#include <fmt/format.h>

#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::chess {
namespace {

/// One side's king and rooks on its back rank. Whatever the king castles with counts as a rook.
struct BackRank {
    BackRank(const Variant& variant, const Mailbox& squares, Color color, Bitboard among) {
        among &= relative_rank_mask(color, 0);
        king_bit = find_pieces(squares, make_piece(color, king)) & among;
        for (const Kind kind : kinds_of(king_bit != 0 ? variant.castling_partners[color] : 0)) {
            rooks |= find_pieces(squares, make_piece(color, kind)) & among;
        }
    }

    Bitboard wing(bool is_short) const { return is_short ? ~(king_bit - 1) : king_bit - 1; }
    Bitboard outermost_rook(bool is_short) const {
        const Bitboard candidates = rooks & wing(is_short);
        return candidates == 0 ? 0 : bit(is_short ? highest(candidates) : lowest(candidates));
    }

    Bitboard king_bit = 0;
    Bitboard rooks = 0;
};

void read_side_rights(const Variant& variant, std::string_view field, Color color, Setup& setup) {
    const BackRank home(variant, setup.squares, color, home_squares(variant, setup.squares));
    const BackRank anywhere(variant, setup.squares, color, all_squares);
    Bitboard by_wing = 0;
    Bitboard by_file = 0;
    for (const char letter : field) {
        if (is_upper(letter) != (color == white)) continue;
        const char right = to_lower(letter);
        if (right == 'k' || right == 'q') {
            by_wing |= home.outermost_rook(right == 'k');
        } else {
            by_file |= bit(relative(color, make_square(right - 'a', 0)));
        }
    }
    Bitboard rooks = by_wing | (by_file & anywhere.rooks);
    if (variant.gating == Gating::seirawan) {
        const Bitboard unmoved = by_file | by_wing | (by_wing != 0 ? home.king_bit : 0);
        for (const Square gate : squares_of(unmoved)) {
            const Piece holder = setup.squares[gate];
            if (holder != no_piece && color_of(holder) == color) setup.gates |= bit(gate);
        }
        // A file names a gate, so it stands for castling only if the king has not moved either.
        const bool names_gates = !variant.chess960 || setup.reserves.kinds_in_hand(color) != 0;
        if (names_gates) rooks = (unmoved & home.king_bit) != 0 ? unmoved & home.rooks : 0;
    }
    if (has_several(rooks & anywhere.wing(true)) || has_several(rooks & anywhere.wing(false))) {
        throw InputError(fmt::format("{} castles with two rooks on one wing", color_name(color)));
    }
    setup.castling_rooks |= rooks;
}

/// The king and the rooks that may castle under Chess960 rules. Nothing if a right is invalid even
/// then.
std::optional<BackRank> castling_pieces_anywhere(const Variant& variant, std::string_view field,
                                                 Color color, const Mailbox& squares) {
    const BackRank anywhere(variant, squares, color, all_squares);
    Bitboard named = 0;
    for (const char letter : field) {
        if (is_upper(letter) != (color == white)) continue;
        const char right = to_lower(letter);
        if (right == 'k' || right == 'q') {
            if (anywhere.outermost_rook(right == 'k') == 0) return std::nullopt;
            named |= anywhere.outermost_rook(right == 'k') | anywhere.king_bit;
        } else if (right >= 'a' && right <= 'h') {
            named |= bit(relative(color, make_square(right - 'a', 0)));
        }
    }
    // In Seirawan a file names a gate, and a rook's stands for castling only with the king's.
    if (variant.gating != Gating::seirawan) {
        if ((named & ~anywhere.rooks & ~anywhere.king_bit) != 0) return std::nullopt;
        named |= anywhere.king_bit;
    }
    return BackRank(variant, squares, color, named);
}

std::string write_side_rights(const Position& position, Color color) {
    const Variant& variant = position.variant();
    const Bitboard rooks = position.castling_rooks() & position.pieces(color);
    Bitboard gates = variant.gating == Gating::seirawan ? position.gates() : 0;
    std::string text;
    if (rooks != 0) {
        const BackRank home(variant, position.squares(), color,
                            home_squares(variant, position.squares()));
        for (const bool is_short : {true, false}) {
            const Bitboard wing =
                BackRank(variant, position.squares(), color, all_squares).wing(is_short);
            for (const Square partner : squares_of(rooks & wing)) {
                const bool by_wing =
                    !variant.chess960 && has(home.outermost_rook(is_short), partner);
                text += by_wing ? (is_short ? 'k' : 'q') : file_letter(partner);
                gates &= ~(bit(partner) | (by_wing ? home.king_bit : 0));
            }
        }
    }
    for (const Square gate : squares_of(gates & position.pieces(color))) text += file_letter(gate);
    if (color == white) std::transform(text.begin(), text.end(), text.begin(), to_upper);
    return text;
}

}  // namespace

void read_rights(const Variant& variant, std::string_view field, Setup& setup) {
    if (field == "-") return;
    if (field.find_first_not_of("KQABCDEFGHkqabcdefgh") != std::string_view::npos) {
        throw InputError(fmt::format(
            "the castling field must be '-', or made of KQkq and files, not {}", quote(field)));
    }
    for (const Color color : colors) read_side_rights(variant, field, color, setup);
}

bool has_shuffled_rights(const Variant& variant, std::string_view field, const Mailbox& squares) {
    const auto ours = castling_pieces_anywhere(variant, field, white, squares);
    const auto theirs = castling_pieces_anywhere(variant, field, black, squares);
    if (!ours || !theirs) return false;
    if (ours->rooks != 0 && theirs->rooks != 0) {
        // Black's back rank mirrors White's.
        if (theirs->king_bit >> 56 != ours->king_bit) return false;
        const Bitboard rooks = ours->rooks | theirs->rooks >> 56;
        if (has_several(rooks & ours->wing(true)) || has_several(rooks & ours->wing(false))) {
            return false;
        }
    }
    const auto castling_pieces = [](const BackRank& side) {
        return side.rooks == 0 ? 0 : side.rooks | side.king_bit;
    };
    return ((castling_pieces(*ours) | castling_pieces(*theirs)) &
            ~home_squares(variant, squares)) != 0;
}

std::string write_rights(const Position& position) {
    const std::string text =
        write_side_rights(position, white) + write_side_rights(position, black);
    return text.empty() ? "-" : text;
}

}  // namespace riposte::chess
