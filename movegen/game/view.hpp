// Internal: positions and actions described for display, so that front ends need no rules.
#pragma once

#include <optional>
#include <vector>

#include "movegen/board/bitboard.hpp"
#include "movegen/chess2/army.hpp"

namespace riposte {

/// A reserve piece that has yet to enter the board.
struct WaitingPiece {
    Piece piece = no_piece;
    /// The back-rank square that it waits behind; `no_square` while it is in hand.
    Square gate = no_square;
};

struct DuelView {
    Piece attacker = no_piece;
    Piece victim = no_piece;
    /// Where the attacker came from and where the victim stood.
    Square from = no_square;
    Square square = no_square;
    /// What the defender pays to challenge.
    int fee = 0;
};

/// A duel once both bids are known.
struct DuelResult {
    DuelView duel;
    int attacker_bid = 0;
    int defender_bid = 0;
    bool attacker_fell = false;
};

/// Holds only what both players may know.
struct BoardView {
    /// During a duel, the board before the capture.
    Mailbox squares = empty_mailbox;
    Bitboard checked_kings = 0;
    int move_number = 1;

    /// The kinds of reserve that have been picked so far.
    std::vector<Kind> reserves;
    std::vector<WaitingPiece> waiting;

    /// Chess 2, once both have picked.
    std::optional<std::array<Army, 2>> armies;
    std::array<int, 2> stones{};
    std::optional<DuelView> duel;
};

/// What an action does to the board if no duel is lost. Empty if it moves no piece.
struct ActionView {
    Piece mover = no_piece;
    Square from = no_square;
    /// Where the mover ends: `from` again for a tiger's capture or a whirlwind.
    Square to = no_square;
    /// The pieces that it removes, of either colour.
    Bitboard captured = 0;
    Kind promotion = no_kind;

    Square rook_from = no_square;
    Square rook_to = no_square;

    /// The reserve that enters, and where.
    Piece entering = no_piece;
    Square entry = no_square;
    /// The squares behind which a musketeer is lost.
    Bitboard lost_gates = 0;
    /// `Variant::check_forfeits_gate` decides whether the king's musketeer enters or is lost.
    bool may_forfeit_gate = false;
};

}  // namespace riposte
