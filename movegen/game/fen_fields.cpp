#include "movegen/game/fen_fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {

constexpr int max_fen_counter = 1'000'000;

std::string bare_fen(std::string_view fen) {
    while ((fen = trim(fen)).ends_with(';')) fen.remove_suffix(1);
    std::string bare(fen);
    for (const std::string_view dash : {"\u2013", "\u2014"}) replace_all(bare, dash, "-");
    return bare;
}

bool has_ten_rows(std::string_view fen) {
    fen = trim(fen);
    const std::string_view board = fen.substr(0, fen.find_first_of("[ \t"));
    return std::count(board.begin(), board.end(), '/') == 9;
}

FenRow read_fen_row(const Variant& variant, std::string_view text, std::string_view name,
                    char blank) {
    FenRow row;
    row.fill(no_piece);
    std::size_t file = 0;
    for (const char letter : text) {
        if (letter == blank) {
            ++file;
        } else if (letter >= '1' && letter <= '8') {
            file += letter - '0';
        } else if (const auto kind = variant.find_kind(letter)) {
            if (file < row.size()) row[file] = make_piece(is_upper(letter) ? white : black, *kind);
            ++file;
        } else {
            throw InputError(fmt::format("{} holds {}, which is not a piece of {}", name,
                                         quote({&letter, 1}), variant.name));
        }
    }
    if (file != row.size()) throw InputError(fmt::format("{} has {} squares, not 8", name, file));
    return row;
}

Mailbox read_fen_board(const Variant& variant, std::span<const std::string_view> rows) {
    if (rows.size() > 8) {
        throw InputError(fmt::format("the board has {} ranks, not 8", rows.size()));
    }
    if (rows.size() < 8) {
        const std::string missing =
            rows.size() == 7 ? "rank 1 is" : fmt::format("ranks {} to 1 are", 8 - rows.size());
        throw InputError(
            fmt::format("the board has {} of 8 ranks: {} missing", rows.size(), missing));
    }
    Mailbox squares;
    for (int rank = 7; rank >= 0; --rank) {
        const FenRow row = read_fen_row(variant, rows[7 - rank], fmt::format("rank {}", rank + 1));
        std::copy(row.begin(), row.end(), &squares[make_square(0, rank)]);
    }
    return squares;
}

std::string write_fen_board(const Variant& variant, const Mailbox& squares) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            const Piece piece = squares[make_square(file, rank)];
            if (piece != no_piece) {
                text += variant.letter_of(piece);
            } else if (file > 0 && is_digit(text.back())) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        if (rank > 0) text += '/';
    }
    return text;
}

Mailbox start_squares(const Variant& variant) {
    const std::string_view fen = variant.start_fen;
    const auto rows = split(fen.substr(0, fen.find_first_of("[ ")), '/');
    return read_fen_board(variant, std::span(rows).subspan(rows.size() == 10, 8));
}

std::string write_fen_castling(const PositionDraft& draft, bool chess960) {
    std::string field;
    for (const Color color : {black, white}) {
        const Bitboard back_rank = relative_rank_mask(color, 0);
        const Bitboard kings = find_pieces(draft.squares, make_piece(color, king)) & back_rank;
        for (const Square square : squares_of(draft.castling_rooks & back_rank)) {
            const char wing = bit(square) > kings ? 'k' : 'q';
            const char right = chess960 ? file_letter(square) : wing;
            field += color == white ? to_upper(right) : right;
        }
    }
    // White comes first, and the kingside before the queenside.
    std::ranges::reverse(field);
    return field.empty() ? "-" : field;
}

Square read_fen_en_passant(std::string_view field) {
    if (field == "-") return no_square;
    const auto square = to_square(field);
    if (!square || (rank_of(*square) != 2 && rank_of(*square) != 5)) {
        throw InputError(fmt::format("the en passant field must be '-' or on rank 3 or 6, not {}",
                                     quote(field)));
    }
    return *square;
}

std::string write_fen_en_passant(Square square) {
    return square == no_square ? "-" : square_name(square);
}

int read_fen_halfmove_clock(std::string_view field) {
    return static_cast<int>(parse_integer(field, "the halfmove clock", 0, max_fen_counter));
}

int read_fen_move_number(std::string_view field) {
    // Some programs count from 0.
    return std::max(1,
                    static_cast<int>(parse_integer(field, "the move number", 0, max_fen_counter)));
}

Bitboard home_squares(const Variant& variant, const Mailbox& squares) {
    if (variant.chess960) return all_squares;
    const Mailbox start = start_squares(variant);
    Bitboard home = 0;
    for (const Square square : squares_of(rank_mask(0) | rank_mask(7))) {
        if (squares[square] == start[square]) home |= bit(square);
    }
    return home;
}

Bitboard find_pieces(const Mailbox& squares, Piece piece) {
    Bitboard found = 0;
    for (const Square square : squares_of(all_squares)) {
        if (squares[square] == piece) found |= bit(square);
    }
    return found;
}

}  // namespace riposte
