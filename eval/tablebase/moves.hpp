// Internal: the moves of a handful of men, forwards and backwards, with no `Position` to keep up.
#pragma once

#include "eval/tablebase/material.hpp"
#include "movegen/board/cpu.hpp"

namespace riposte::endings {

/// A man is named by its place in `Squares`.
class Moves {
public:
    static constexpr int nobody = 0;

    /// The material must outlive this.
    explicit Moves(const Material& material) : men_(material.men()) {
        for (int place = 2; place < men_; ++place) {
            const Soldier& soldier = material.soldiers()[place - 2];
            colors_[place] = soldier.color;
            kinds_[place] = soldier.man.get();
            const Movement& movement = soldier.man->movement;
            is_intricate_[place] = movement.is_intricate();
            for (const Square from : squares_of(all_squares)) {
                for (const Square to :
                     squares_of(movement.moves(soldier.color, from).on_empty_board())) {
                    sources_[place][to] |= bit(from);
                }
            }
            soldiers_[soldier.color].push_back(place);
            (soldier.man->is_pawn ? pawns_ : steady_)[soldier.color].push_back(place);
        }
        for (const Color color : colors) steady_[color].push_back(color);
    }

    int men() const { return men_; }
    const Man& man_at(int place) const { return *kinds_[place]; }
    /// All but the king.
    const std::vector<int>& soldiers(Color color) const { return soldiers_[color]; }
    const std::vector<int>& pawns(Color color) const { return pawns_[color]; }
    /// The officers and then the king, whose moves can be taken back.
    const std::vector<int>& steady(Color color) const { return steady_[color]; }

    Bitboard occupied(const Squares& squares) const {
        Bitboard set = 0;
        for (int place = 0; place < men_; ++place) set |= bit(squares[place]);
        return set;
    }

    /// The empty squares that a king or an officer reaches, whether or not its king is then safe.
    Bitboard steps(int place, const Squares& squares, Bitboard filled) const {
        if (is_intricate(place)) return moves_from(place, squares[place], filled) & ~filled;
        return reach_of(place, colors_[place], squares, filled) & ~filled;
    }
    /// Those that it could have come from.
    Bitboard origins(int place, const Squares& squares, Bitboard filled) const {
        if (!is_intricate(place))
            return reach_of(place, ~colors_[place], squares, filled) & ~filled;
        // A lame leap or a first move is not retraced by the same move backwards.
        Bitboard found = 0;
        for (const Square from : squares_of(sources_[place][squares[place]] & ~filled)) {
            if (has(moves_from(place, from, filled), squares[place])) found |= bit(from);
        }
        return found;
    }

    bool attacks(int place, const Squares& squares, Bitboard filled, Square target) const {
        const Square from = squares[place];
        if (place < 2) return has(king_attacks(from) & ~king_attacks(squares[1 - place]), target);
        if (kinds_[place]->is_pawn) return has(pawn_attacks(colors_[place], bit(from)), target);
        const Reach& reach = kinds_[place]->movement.reach[colors_[place]][from];
        return has(reach.leaps, target) ||
               (has(reach.slides, target) && (between(from, target) & filled) == 0) ||
               (is_intricate(place) &&
                has(kinds_[place]->movement.captures(colors_[place], from).open_routes(filled),
                    target));
    }

    /// `taken` is a soldier that has just left the board.
    bool is_in_check(Color color, const Squares& squares, Bitboard filled,
                     int taken = nobody) const {
        return std::ranges::any_of(soldiers_[~color], [&](int place) {
            return place != taken && attacks(place, squares, filled, squares[color]);
        });
    }

private:
    Bitboard reach_of(int place, Color as, const Squares& squares, Bitboard filled) const {
        if (place < 2) return king_attacks(squares[place]) & ~king_attacks(squares[1 - place]);
        const Square from = squares[place];
        return kinds_[place]->movement.reach[as][from].open<PortableCpu>(from, filled);
    }

    bool is_intricate(int place) const { return is_intricate_[place]; }
    Bitboard moves_from(int place, Square from, Bitboard filled) const {
        return kinds_[place]->movement.moves(colors_[place], from).open<PortableCpu>(from, filled);
    }

    int men_;
    std::array<Color, max_men> colors_ = {white, black};
    std::array<const Man*, max_men> kinds_{};
    std::array<bool, max_men> is_intricate_{};
    /// For each square, those from which the man could ever move to it.
    std::array<BySquare<Bitboard>, max_men> sources_{};
    std::array<std::vector<int>, 2> soldiers_;
    std::array<std::vector<int>, 2> pawns_;
    std::array<std::vector<int>, 2> steady_;
};

}  // namespace riposte::endings
