// Internal: finds moves that leave the opponent exactly as many replies as a null move would. Perft
// counts those replies once for all such moves.
#pragma once

#include <span>

#include "movegen/chess/move_generator.hpp"

namespace riposte::chess {

/// Conservative: it may miss such a move, but never includes a wrong one. A leaper has the same
/// number of moves whether or not its target is an enemy, so a quiet move can affect only the
/// opponent's pawns, sliders and king.
template <class Cpu>
class NonInteractingMoves {
public:
    explicit NonInteractingMoves(const Position& position)
        : position_(position), them_(~position.actor()) {
        if (position.has_path_conditions() || position.phase() != Phase::move) return;
        interfering_ = position.gates() | position.pieces(them_);
        add_pawns();
        add_slides();
        add_king();
    }

    /// The legal actions, split in two.
    struct Partition {
        std::span<Action> interacting;
        int non_interacting_count;
    };

    /// The list is written to `buffer`.
    Partition partition(Action* buffer) const {
        if (interfering_ == all_squares) [[unlikely]] {
            return {{buffer, MoveGenerator<Cpu>(position_).generate(Stage::all, buffer)}, 0};
        }
        Sink sink(*this, buffer);
        const KingSafety safety = king_safety(position_);
        Generator<Cpu, PieceSet::plain>(position_, safety)
            .generate_into(sink, Stage::all, all_squares);
        return {{buffer, sink.end()}, sink.left_out()};
    }

private:
    /// Lists the moves that may interact, and only counts the others.
    class Sink : public ListSink<2> {
    public:
        Sink(const NonInteractingMoves& moves, Action* buffer) : ListSink(buffer), moves_(moves) {}

        void add_moves(Square from, Bitboard targets) {
            const Bitboard squares = moves_.interfering_for(moves_.position_.kind_on(from));
            ListSink::add_moves(from, keep(targets, squares | -Bitboard{has(squares, from)}));
        }
        void add_steps(Bitboard targets, int step) {
            const Bitboard squares = moves_.interfering_for(pawn);
            ListSink::add_steps(keep(targets, squares | std::rotl(squares, step)), step);
        }

        int left_out() const { return left_out_; }

    private:
        Bitboard keep(Bitboard targets, Bitboard wanted) {
            left_out_ += count(targets & ~wanted);
            return targets & wanted;
        }

        const NonInteractingMoves& moves_;
        int left_out_ = 0;
    };

    Bitboard interfering_for(Kind kind) const {
        return interfering_ | interfering_by_kind_[std::min(kind, first_fairy)];
    }

    void add_pawns() {
        const Bitboard pawns = position_.pieces(them_, pawn);
        const Bitboard leaping = pawns & position_.variant().double_steps[them_];
        const Bitboard attacks = pawn_attacks(them_, pawns);
        interfering_ |= attacks | forward(them_, pawns | forward(them_, leaping));
        // En passant.
        interfering_by_kind_[pawn] = forward(~them_, attacks);
    }

    void add_slides() {
        const Bitboard sliders = position_.diagonal_sliders() | position_.orthogonal_sliders() |
                                 position_.pieces(first_fairy);
        for (const Square from : squares_of(sliders & position_.pieces(them_))) {
            const Reach& reach = position_.movement_on(from).reach[them_][from];
            interfering_ |=
                reach.slides & lines_from(from, position_.occupied()) & ~line_ends(from);
        }
    }

    void add_king() {
        const Square home = position_.king_square(them_);
        const Bitboard blockers = position_.occupied() ^ bit(home);
        Bitboard visits = king_attacks(home) & ~position_.pieces(them_);
        const Bitboard partners = position_.castling_rooks() & position_.pieces(them_);
        if (partners != 0) interfering_ |= relative_rank_mask(them_, 0);
        for (const Square partner : squares_of(partners & Cpu::rook_attacks(home, blockers))) {
            visits |= castling_paths(home, partner).king;
        }
        // A pin is an attack through one piece.
        add_attacks_on(home, blockers & ~lines_from(home, blockers));
        for (const Square square : squares_of(visits)) add_attacks_on(square, blockers);
    }

    /// Marks where a piece would attack the square, and where it would open or close a line to it.
    void add_attacks_on(Square square, Bitboard blockers) {
        const Bitboard diagonal = Cpu::bishop_attacks(square, blockers);
        const Bitboard orthogonal = Cpu::rook_attacks(square, blockers);
        interfering_by_kind_[pawn] |= pawn_attacks_from(them_, square);
        interfering_by_kind_[knight] |= knight_attacks(square);
        interfering_by_kind_[bishop] |= diagonal;
        interfering_by_kind_[rook] |= orthogonal;
        interfering_by_kind_[queen] |= diagonal | orthogonal;
        interfering_by_kind_[king] |= king_attacks(square);
        Bitboard sliders = (diagonals(square) & position_.diagonal_sliders()) |
                           (orthogonals(square) & position_.orthogonal_sliders());
        for (const Square from : squares_of(position_.pieces(~them_, first_fairy))) {
            const Reach& back = position_.movement_on(from).reach[them_][square];
            interfering_by_kind_[first_fairy] |=
                back.leaps | (back.slides & (diagonal | orthogonal));
            sliders |= back.slides & bit(from);
        }
        for (const Square from : squares_of(sliders & position_.pieces(~them_))) {
            const Bitboard path = between(square, from);
            interfering_ |= has_several(path & blockers) ? 0 : path;
        }
    }

    static Bitboard lines_from(Square square, Bitboard blockers) {
        return queen_attacks<Cpu>(square, blockers);
    }

    const Position& position_;
    Color them_;
    /// A move from or to one of these squares may change the replies: for any piece, and for each
    /// kind.
    Bitboard interfering_ = all_squares;
    std::array<Bitboard, first_fairy + 1> interfering_by_kind_{};
};

}  // namespace riposte::chess
