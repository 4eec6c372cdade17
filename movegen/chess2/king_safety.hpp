// Internal: the checks and pins on the mover's kings, as masks of where each piece may go.
#pragma once

#include "movegen/chess2/attackers.hpp"

namespace riposte::chess2 {

template <class Cpu>
class KingSafety {
public:
    explicit KingSafety(const Position& position)
        : position_(position),
          enemy_(position, ~position.mover()),
          walls_(elephant_blockers(position, position.mover())) {
        for (const Square square : squares_of(position.pieces(position.mover(), king))) {
            find_checks_and_pins(square);
        }
    }

    bool in_check() const { return in_check_; }
    /// The pieces whose moves `allowed` may restrict.
    Bitboard restricted() const { return in_check_ ? all_squares : pinned_; }

    /// The legal destinations among `targets` for a piece other than a king.
    Bitboard allowed(Square from, Bitboard targets) const {
        if (!has(restricted(), from)) return targets;
        const Bitboard evasions = has(walls_, from) ? blocker_evasions_ : evasions_;
        const Bitboard safe =
            targets & evasions & (has(pinned_, from) ? pin_lines_[from] : targets);
        return safe | tested(from, targets & ~safe & enemy_.empowering);
    }

    /// The legal destinations among `targets` for a king.
    Bitboard allowed_for_king(Square from, Bitboard targets) const {
        // Either of two kings may have to take the piece that checks the other.
        if (in_check_ && has_several(our_kings())) return tested(from, targets);
        const Bitboard checked = checked_squares();
        return (targets & ~checked) | tested(from, targets & checked & enemy_.empowering);
    }

    Bitboard checked_squares() const {
        if (checked_ == 0) {
            checked_ = enemy_.checked_squares<Cpu>(position_.occupied() ^ our_kings(), walls_);
        }
        return checked_;
    }

    /// Caches attacks that the evaluation has already computed. They do not see through a king,
    /// which matters only in check, nor through the pieces that an elephant would trample.
    void cache_attacks(Bitboard attacks) const {
        if (!in_check_ && enemy_.elephants == 0) checked_ = attacks;
    }

    /// Tests a rampage, a whirlwind, a tiger's capture or en passant. No king may change its
    /// square.
    bool allows(Square from, Square to, Bitboard destroyed) const {
        const bool opens_no_line = ((bit(from) | destroyed) & line_blockers_) == 0;
        return (opens_no_line && !in_check_) || is_safe_after(from, to, destroyed);
    }

private:
    bool is_safe_after(Square from, Square to, Bitboard destroyed) const {
        return Cpu::run(
            [=, this] { return chess2::is_safe_after<Cpu>(position_, from, to, destroyed); });
    }

    Bitboard our_kings() const { return position_.pieces(position_.mover(), king); }

    Bitboard tested(Square from, Bitboard targets) const {
        for (const Square to : squares_of(targets)) {
            if (!is_safe_after(from, to, bit(to))) targets ^= bit(to);
        }
        return targets;
    }

    void find_checks_and_pins(Square square) {
        const Bitboard contact_checkers =
            (pawn_attacks_from(position_.mover(), square) & enemy_.pawns) |
            (knight_attacks(square) & enemy_.leapers) | (king_attacks(square) & enemy_.king_movers);
        for (const Square checker : squares_of(contact_checkers))
            add_check(bit(checker), bit(checker));

        const Bitboard sliders =
            (diagonals(square) & (enemy_.bishops | (enemy_.tigers & within_two_squares(square)))) |
            (orthogonals(square) & (enemy_.rooks | (enemy_.elephants & boxes<3>[square])));
        for (const Square slider : squares_of(sliders)) {
            const bool tramples = has(enemy_.elephants, slider);
            const Bitboard line = between(square, slider) | bit(slider);
            const Bitboard blockers =
                between(square, slider) & (tramples ? walls_ : position_.occupied());
            line_blockers_ |= blockers;
            if (blockers == 0) {
                add_check(tramples ? bit(slider) : line, line);
            } else if (!has_several(blockers)) {
                add_pin(lowest(blockers), line);
            }
        }
    }

    void add_check(Bitboard evasions, Bitboard blocker_evasions) {
        in_check_ = true;
        evasions_ &= evasions;
        blocker_evasions_ &= blocker_evasions;
    }

    void add_pin(Square square, Bitboard line) {
        pin_lines_[square] = has(pinned_, square) ? pin_lines_[square] & line : line;
        pinned_ |= bit(square);
    }

    const Position& position_;
    Attackers enemy_;
    Bitboard walls_;
    bool in_check_ = false;
    /// The squares that evade every check: for any piece, and for one that can block an elephant.
    Bitboard evasions_ = all_squares;
    Bitboard blocker_evasions_ = all_squares;
    /// The pieces of either colour that stand in the way of a check, alone or with others.
    Bitboard line_blockers_ = 0;
    Bitboard pinned_ = 0;
    /// Computed on demand. 0 means not yet, since a king always attacks some square.
    mutable Bitboard checked_ = 0;
    /// Set only for `pinned_`.
    BySquare<Bitboard> pin_lines_;
};

}  // namespace riposte::chess2
