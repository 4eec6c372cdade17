// Internal: the parts of FEN that all games share. Readers throw InputError.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "movegen/game/draft.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte {

using FenRow = std::array<Piece, 8>;

/// Removes surrounding space and a final semicolon, and replaces typographic dashes with "-".
std::string bare_fen(std::string_view fen);

/// Whether the board has a row behind each back rank, as in XBoard and WinBoard.
bool has_ten_rows(std::string_view fen);

/// Reads one rank. `name` appears in errors, and `blank` counts as one empty square.
FenRow read_fen_row(const Variant& variant, std::string_view text, std::string_view name,
                    char blank = '1');

/// Eight ranks, the eighth first.
Mailbox read_fen_board(const Variant& variant, std::span<const std::string_view> rows);
std::string write_fen_board(const Variant& variant, const Mailbox& squares);

/// The board of `Variant::start_fen`.
Mailbox start_squares(const Variant& variant);

/// KQkq, or for `chess960` the rooks' files.
std::string write_fen_castling(const PositionDraft& draft, bool chess960);

/// "-" gives `no_square`.
Square read_fen_en_passant(std::string_view field);
std::string write_fen_en_passant(Square square);

int read_fen_halfmove_clock(std::string_view field);
int read_fen_move_number(std::string_view field);

/// The squares that the castling rights K and Q can refer to. Outside Chess960, only those that
/// still hold their starting piece.
Bitboard home_squares(const Variant& variant, const Mailbox& squares);

/// The squares that hold `piece`.
Bitboard find_pieces(const Mailbox& squares, Piece piece);

}  // namespace riposte
