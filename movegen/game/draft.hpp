// Internal: a position as an editor holds it, which may not be legal yet. See `Game::from_draft`.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "movegen/board/bitboard.hpp"
#include "movegen/chess2/army.hpp"

namespace riposte {

/// A kind of piece that waits off the board.
struct DraftReserve {
    static constexpr char in_hand = '?';
    static constexpr char gone = '-';

    Kind kind;
    /// By colour: the letter of the file that it waits behind, `in_hand` or `gone`.
    std::array<char, 2> places{gone, gone};
};

/// A family ignores the fields that it has no use for.
struct PositionDraft {
    Mailbox squares = empty_mailbox;
    Color side_to_move = white;
    /// The side to move has just moved, and now has a king-turn.
    bool is_king_turn = false;
    Bitboard castling_rooks = 0;
    /// The file of a pawn that has just made its usual double step.
    std::optional<int> en_passant_file = {};
    int halfmove_clock = 0;
    int move_number = 1;

    std::vector<DraftReserve> reserves = {};
    /// With a hand: the unmoved pieces, apart from the king and rooks that may castle.
    Bitboard gates = 0;

    std::optional<std::array<Army, 2>> armies = {};
    std::array<int, 2> stones{};

    /// The square that `en_passant_file` stands for, or `no_square`.
    Square en_passant_square() const {
        if (!en_passant_file) return no_square;
        const Color pawn_owner = is_king_turn ? side_to_move : ~side_to_move;
        return relative(pawn_owner, make_square(*en_passant_file, 2));
    }
};

}  // namespace riposte
