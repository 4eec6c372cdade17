// Internal: a position of chess with fairy pieces and gates, and what an action does to it.
#pragma once

#include <algorithm>

#include "movegen/board/cpu.hpp"
#include "movegen/board/zobrist.hpp"
#include "movegen/chess/reserves.hpp"
#include "movegen/game/action.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::chess {

/// The fields of a FEN, with nothing derived from them.
struct Setup {
    Mailbox squares = empty_mailbox;
    Color actor = white;
    Bitboard castling_rooks = 0;
    /// The first square that the last move passed, if it can be captured en passant.
    Square en_passant = no_square;
    int halfmove_clock = 0;
    int move_number = 1;
    Reserves reserves;
    /// The gates: squares on which a reserve can enter when their piece leaves.
    Bitboard gates = 0;
    /// The square of the piece that can be captured en passant, unless that is a pawn.
    Square en_passant_victim = no_square;
};

struct CastlingSquares {
    Square king_to;
    Square rook_to;
};

constexpr CastlingSquares castling_squares(Square king_from, Square rook_from) {
    const bool is_short = rook_from > king_from;
    const int rank = rank_of(king_from);
    return {make_square(is_short ? 6 : 2, rank), make_square(is_short ? 5 : 3, rank)};
}

struct CastlingPaths {
    /// The squares that the king crosses and lands on.
    Bitboard king;
    /// The squares that must be empty.
    Bitboard clear;
};

/// By the king's file and the rook's, on the first rank.
extern const std::array<std::array<CastlingPaths, 8>, 8> first_rank_castling_paths;

inline CastlingPaths castling_paths(Square king_from, Square rook_from) {
    const CastlingPaths& paths = first_rank_castling_paths[file_of(king_from)][file_of(rook_from)];
    const int shift = 8 * rank_of(king_from);
    return {paths.king << shift, paths.clear << shift};
}

/// The pieces of both sides that would attack a square on an empty board.
struct PotentialAttackers {
    Bitboard leapers;
    Bitboard sliders;
};

class alignas(32) Position {
public:
    /// The variant must outlive the position, and each side must have one king.
    Position(const Variant& variant, const Setup& setup);
    Setup setup() const;

    const Variant& variant() const { return *variant_; }
    Color actor() const { return actor_; }
    Phase phase() const { return phase_; }
    Key key() const { return key_; }
    Key compute_key() const { return Position(*variant_, setup()).key(); }
    /// For prefetching. Exact only for an ordinary move or capture that changes no rights.
    Key key_after(Action action) const {
        const Piece mover = squares_[action.from()];
        return key_ ^ black_to_act_key ^ piece_key(mover, action.from()) ^
               piece_key(mover, action.to()) ^ piece_key(squares_[action.to()], action.to());
    }
    int halfmove_clock() const { return halfmove_clock_; }
    int repetition_window() const { return halfmove_clock_; }
    int move_number() const { return move_number_; }

    const Mailbox& squares() const { return squares_; }
    Piece piece_on(Square square) const { return squares_[square]; }
    Kind kind_on(Square square) const { return kind_of(squares_[square]); }
    Bitboard occupied() const { return by_color_[white] | by_color_[black]; }
    Bitboard pieces(Color color) const { return by_color_[color]; }
    /// Takes an orthodox kind, or `first_fairy` for the fairy pieces of all kinds.
    Bitboard pieces(Kind kind) const { return by_kind_[kind]; }
    Bitboard pieces(Color color, Kind kind) const { return by_color_[color] & by_kind_[kind]; }
    Bitboard diagonal_sliders() const { return by_kind_[bishop] | by_kind_[queen]; }
    Bitboard orthogonal_sliders() const { return by_kind_[rook] | by_kind_[queen]; }
    Square king_square(Color color) const { return lowest(pieces(color, king)); }
    /// Whether the variant has a piece with path conditions: see movegen/pieces/movement.hpp.
    bool has_path_conditions() const { return has_path_conditions_; }
    const Movement& movement_on(Square square) const {
        return variant_->pieces[kind_on(square)].movement;
    }

    Bitboard castling_rooks() const { return castling_rooks_; }
    Bitboard gates() const { return gates_; }
    const Reserves& reserves() const { return reserves_; }
    /// Set only while the capture is legal, so that equal positions have equal keys.
    Square en_passant() const { return en_passant_; }
    Bitboard en_passant_takers() const {
        return Bitboard{en_passant_takers_} << ((en_passant_ - pawn_step(actor_)) & a8);
    }
    /// A piece other than a pawn that has just made a first move (Betza's `i`), or `no_square`. As
    /// in Fairy-Stockfish, a pawn may capture it on any square that it passed, from `en_passant()`
    /// on.
    Square en_passant_victim() const { return en_passant_victim_; }
    std::vector<Action> en_passant_captures_of_piece() const;
    KindSet promotions(Color color) const {
        if (variant_->gating != Gating::musketeer) return variant_->promotions[color];
        const KindSet pair = kind_bit(reserves_.kinds[0]) | kind_bit(reserves_.kinds[1]);
        return (variant_->promotions[color] | pair) & ~kind_bit(no_kind);
    }

    /// The pieces of `color` that attack `square`, given the occupancy `occupied`.
    template <class Cpu = PortableCpu>
    Bitboard attackers(Color color, Square square, Bitboard occupied) const;
    PotentialAttackers potential_attackers(Square square) const;
    /// The attackers of both sides. Faster when one square is tested with many occupancies, as in
    /// SEE.
    template <class Cpu>
    Bitboard attackers(const PotentialAttackers& potential_attackers, Square square,
                       Bitboard occupied) const {
        Bitboard found = potential_attackers.leapers |
                         (potential_attackers.sliders & queen_attacks<Cpu>(square, occupied));
        if (has_path_conditions_) [[unlikely]]
            found |= path_attackers(square, occupied);
        return found & occupied;
    }
    Bitboard checkers(Color color) const {
        return attackers(~color, king_square(color), occupied());
    }
    bool is_checked_along_path() const {
        return has_path_conditions_ &&
               (path_attackers(king_square(actor_), occupied()) & pieces(~actor_)) != 0;
    }
    /// False if the game is drawn by insufficient material.
    bool has_mating_material() const;

    /// Plays a legal action.
    void play(Action action) { play(action, *this); }
    /// Faster than playing it on a copy.
    Position after(Action action) const {
        Position next = *this;
        next.play(action, *this);
        return next;
    }
    /// The null move.
    void pass();

private:
    static Kind group_of(Piece piece) { return std::min(kind_of(piece), first_fairy); }
    [[gnu::pure]] Bitboard path_attackers(Square square, Bitboard occupied) const;
    void toggle(Piece piece, Square square);
    void put(Piece piece, Square square);
    void remove(Square square);
    void clear_en_passant();

    /// `before` equals this position. Reading from it need not wait until a fresh copy is written.
    void play(Action action, const Position& before);
    void play_plain(Color us, Square from, Square to, const Position& before);
    /// Plays any action that is not an ordinary move, or that ends a castling right or closes a
    /// gate.
    void play_special(Action action);
    [[gnu::noinline]] void play_setup(Action action);
    void move_pieces(Action action, Square en_passant_victim);
    void resolve_gates(Action action, bool is_forfeited);
    void offer_en_passant(Square square);
    void offer_en_passant_on_piece(Square first_passed, Square en_passant_victim);
    void offer_if_first_move(Square from, Square to);
    void update_rights();
    Key castling_and_gates_key() const;
    Key reserves_key() const;
    Key rights_key() const { return castling_and_gates_key() ^ reserves_key(); }

    Mailbox squares_ = empty_mailbox;
    std::array<Bitboard, 2> by_color_{};
    std::array<Bitboard, first_fairy + 1> by_kind_{};
    Key key_ = 0;
    const Variant* variant_;
    Bitboard castling_rooks_;
    Bitboard gates_;
    int halfmove_clock_;
    int move_number_;
    Reserves reserves_;
    Square en_passant_ = no_square;
    /// One bit for the file of each pawn that can legally capture en passant.
    std::uint8_t en_passant_takers_ = 0;
    Square en_passant_victim_ = no_square;
    Color actor_;
    Phase phase_ = Phase::move;
    bool has_path_conditions_;
};

template <class Cpu>
Bitboard Position::attackers(Color color, Square square, Bitboard occupied) const {
    const Bitboard diagonal = Cpu::bishop_attacks(square, occupied);
    const Bitboard orthogonal = Cpu::rook_attacks(square, occupied);
    Bitboard found = (pawn_attacks_from(~color, square) & pieces(pawn)) |
                     (knight_attacks(square) & pieces(knight)) |
                     (king_attacks(square) & pieces(king)) | (diagonal & diagonal_sliders()) |
                     (orthogonal & orthogonal_sliders());
    for (const Square from : squares_of(pieces(color, first_fairy))) {
        const Reach& back = movement_on(from).reach[~color][square];
        found |= (back.leaps | (back.slides & (diagonal | orthogonal))) & bit(from);
    }
    if (has_path_conditions_) [[unlikely]]
        found |= path_attackers(square, occupied);
    return found & occupied & pieces(color);
}

inline PotentialAttackers Position::potential_attackers(Square square) const {
    PotentialAttackers found{
        (pawn_attacks_from(black, square) & pieces(white, pawn)) |
            (pawn_attacks_from(white, square) & pieces(black, pawn)) |
            (knight_attacks(square) & pieces(knight)) | (king_attacks(square) & pieces(king)),
        (diagonals(square) & diagonal_sliders()) | (orthogonals(square) & orthogonal_sliders())};
    for (const Square from : squares_of(pieces(first_fairy))) {
        const Reach& back = movement_on(from).reach[~color_of(piece_on(from))][square];
        found.leapers |= back.leaps & bit(from);
        found.sliders |= back.slides & bit(from);
    }
    return found;
}

inline void Position::toggle(Piece piece, Square square) {
    by_color_[color_of(piece)] ^= bit(square);
    by_kind_[group_of(piece)] ^= bit(square);
    key_ ^= piece_key(piece, square);
}

inline void Position::put(Piece piece, Square square) {
    toggle(piece, square);
    squares_[square] = piece;
}

inline void Position::remove(Square square) {
    toggle(squares_[square], square);
    squares_[square] = no_piece;
}

/// No pawn stands on the first rank, so those pawn keys serve as the usual en passant keys.
inline Key en_passant_key(Square square, Square en_passant_victim) {
    const bool is_usual =
        en_passant_victim == no_square && (rank_of(square) == 2 || rank_of(square) == 5);
    return is_usual ? piece_key(make_piece(white, pawn), make_square(file_of(square), 0))
                    : state_key(3, square << 8 | en_passant_victim);
}

inline void Position::clear_en_passant() {
    if (en_passant_ == no_square) return;
    key_ ^= en_passant_key(en_passant_, en_passant_victim_);
    en_passant_ = en_passant_victim_ = no_square;
    en_passant_takers_ = 0;
}

inline void Position::pass() {
    clear_en_passant();
    ++halfmove_clock_;
    move_number_ += actor_;
    actor_ = ~actor_;
    key_ ^= black_to_act_key;
}

inline void Position::play_plain(Color us, Square from, Square to, const Position& before) {
    const Piece mover = before.squares_[from];
    const Piece victim = before.squares_[to];
    const Bitboard path = bit(from) | bit(to);
    by_color_[us] = before.by_color_[us] ^ path;
    by_kind_[group_of(mover)] = before.by_kind_[group_of(mover)] ^ path;
    if (victim != no_piece) {
        toggle(victim, to);
        halfmove_clock_ = 0;
    }
    key_ ^= piece_key(mover, from) ^ piece_key(mover, to);
    squares_[from] = no_piece;
    squares_[to] = mover;
    if (kind_of(mover) == pawn) halfmove_clock_ = 0;
}

inline void Position::play(Action action, const Position& before) {
    const Square from = action.from();
    const Square to = action.to();
    const Color us = before.actor_;
    const bool may_castle = (before.castling_rooks_ & before.pieces(us)) != 0;
    const Bitboard holders =
        before.castling_rooks_ | before.gates_ | (may_castle ? before.pieces(king) : 0);
    if (action.type() != ActionType::move || (holders & squares_touched(action)) != 0) {
        play_special(action);
        return;
    }
    const bool is_pawn = before.kind_on(from) == pawn;
    pass();
    play_plain(us, from, to, before);
    if (has_path_conditions_) [[unlikely]]
        offer_if_first_move(from, to);
    // A double step changes neither the file nor the parity of the rank.
    if (!is_pawn || ((from ^ to) & 15) != 0) return;
    const auto passed = static_cast<Square>((from + to) / 2);
    if ((pawn_attacks_from(us, passed) & pieces(~us, pawn)) != 0) offer_en_passant(passed);
}

}  // namespace riposte::chess
