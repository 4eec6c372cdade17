// Internal: what each side attacks, and with men of what worth.
#pragma once

#include "eval/board_features.hpp"
#include "eval/score.hpp"
#include "movegen/pieces/movement.hpp"

namespace riposte {

/// Men of one tier trade about evenly. Pawns are of tier 0.
constexpr int tier_of(Score value) {
    return 1 + int{value > 420} + int{value > 620} + int{value > 860};
}
inline constexpr std::array<Score, 5> tier_values = {100, 320, 510, 740, 950};
inline constexpr int heavy_tier = 3;

using ByTier = std::array<Bitboard, tier_values.size()>;

/// A kind of piece other than a pawn or a king, as its game describes it.
struct Officer {
    /// By square: where it would check from there, and from where it would check a king there.
    const BySquare<Reach>* ahead = nullptr;
    const BySquare<Reach>* reach_to = nullptr;
    Score value = 0;
    int tier = 0;
};

/// An officer on its square.
struct PieceAttacks {
    const Officer* officer;
    /// Where it checks a king now, and where it can capture.
    Bitboard checks;
    Bitboard takes;
};

/// Where one side's men stand.
struct SidePieces {
    template <class Position>
    SidePieces(const Position& position, Color side)
        : color(side),
          pieces(position.pieces(side)),
          pawns(position.pieces(side, pawn)),
          kings(position.pieces(side, king)),
          officers(officers_of(position, side)),
          pawn_captures(pawn_attacks(side, pawns)),
          rear_king(has_one_king<Position> ? lowest(kings) : rearmost(side, kings)),
          king_ring(has_one_king<Position> ? kings | king_attacks(rear_king)
                                           : with_neighbours(kings)),
          king_zone(king_ring | forward(side, king_ring)) {}

    template <class Position>
    static constexpr bool has_one_king = requires {
        &Position::king_square;
    };

    Color color;
    Bitboard pieces;
    Bitboard pawns;
    Bitboard kings;
    Bitboard officers;
    Bitboard pawn_captures;
    Square rear_king;
    /// The kings and the squares next to them; and with those in front.
    Bitboard king_ring;
    Bitboard king_zone;
};

/// All that needs a look at each of one side's officers. That is most of what the gauges cost, so
/// it is done in one pass.
struct Sight : SidePieces {
    /// The officers are yet to be added.
    template <class Cpu, class Position>
    Sight(Cpu /*cpu*/, const Position& position, Color side)
        : Sight(Cpu{}, SidePieces(position, side), SidePieces(position, ~side)) {}

    void add(Square from, const PieceAttacks& piece) {
        add_one(from, piece);
        const Reach& reach_to = (*piece.officer->reach_to)[enemy_king];
        add_kind(bit(from), piece, reach_to, piece.officer->tier, piece.officer->value);
    }

    /// Quicker, for all of a kind that captures where it checks. `worth` and `back`, for the
    /// target, are the officer's own, given as values that the compiler can fold.
    template <class Attacks>
    void add(Bitboard squares, const Officer& officer, Score value, Reach reach_to,
             Attacks attacks_from) {
        Bitboard all = 0;
        for (const Square from : squares_of(squares)) {
            const Bitboard reached = attacks_from(from);
            add_one(from, {&officer, reached, reached});
            all |= reached;
        }
        add_kind(squares, {&officer, all, all}, reach_to, tier_of(value), value * count(squares));
    }

    /// Call it once all are added.
    void sum_up() {
        captures_up_to_tier[0] = pawn_captures;
#pragma GCC unroll 4
        for (std::size_t tier = 1; tier < tier_values.size(); ++tier) {
            captures_up_to_tier[tier] |= captures_up_to_tier[tier - 1];
        }
        guards = takes;
    }

    /// Only where there is an officer.
    PieceAttacks on(Square from) const {
        return {type_on_[from], attacks_from_[from], captures_from_[from]};
    }

    /// The squares on which an officer can give check.
    Bitboard checking_squares(const PieceAttacks& piece) const {
        return piece.checks & ~pieces & checking_origins((*piece.officer->reach_to)[enemy_king]);
    }

    static Bitboard from_tier(int least, const ByTier& sets) {
        Bitboard all = 0;
#pragma GCC unroll 4
        for (int tier = 1; tier < std::ssize(sets); ++tier) all |= tier >= least ? sets[tier] : 0;
        return all;
    }

    /// The enemy king, its zone, and the open lines from it.
    Square enemy_king;
    Bitboard enemy_king_zone;
    Bitboard enemy_king_rays;
    /// Where an officer can go and not be taken by a pawn.
    Bitboard mobility_area;

    Bitboard checks = pawn_captures | (king_ring & ~kings);
    Bitboard takes = checks;
    Bitboard double_captures = pawn_captures & king_ring;
    ByTier of_tier{};
    /// By the men of a tier and of all below it.
    ByTier captures_up_to_tier{};
    /// With the squares of the side's own men.
    ByTier checking_by_tier{};
    /// The sliders that would check on an empty board.
    Bitboard aligned = 0;
    int mobility = 0;
    Score non_pawn_material = 0;
    /// The officers that bear on the enemy king's zone.
    Bitboard king_attackers = 0;

    // A game with rules of its own may change these four.
    int crossing = 0;
    /// Where a man that captures is lost in turn.
    Bitboard guards;
    /// Where this side captures with no fear of that.
    Bitboard snipes = 0;
    /// Its men that cannot be captured now.
    Bitboard immune = 0;

private:
    template <class Cpu>
    Sight(Cpu /*cpu*/, const SidePieces& ours, const SidePieces& theirs)
        : SidePieces(ours),
          enemy_king(theirs.rear_king),
          enemy_king_zone(theirs.king_zone),
          enemy_king_rays(queen_attacks<Cpu>(enemy_king, pieces | theirs.pieces)),
          mobility_area(~pieces & ~theirs.pawn_captures) {}

    /// From where it would check, given from where it would on an empty board.
    Bitboard checking_origins(const Reach& reach_to) const {
        return reach_to.leaps | (reach_to.slides & enemy_king_rays);
    }

    void add_one(Square from, const PieceAttacks& piece) {
        type_on_[from] = piece.officer;
        attacks_from_[from] = piece.checks;
        captures_from_[from] = piece.takes;
        double_captures |= takes & piece.takes;
        takes |= piece.takes;
        mobility += count(piece.checks & mobility_area);
        king_attackers |= Bitboard{(piece.checks & enemy_king_zone) != 0} << from;
    }

    void add_kind(Bitboard squares, const PieceAttacks& all, const Reach& reach_to,
                  std::size_t tier, Score value) {
        checks |= all.checks;
        checking_by_tier[tier] |= all.checks & checking_origins(reach_to);
        aligned |= reach_to.slides & squares;
        non_pawn_material += value;
        of_tier[tier] |= squares;
        captures_up_to_tier[tier] |= all.takes;
    }

    // Apart, they are quicker to write than Posts.
    BySquare<const Officer*> type_on_;
    BySquare<Bitboard> attacks_from_;
    BySquare<Bitboard> captures_from_;
};

/// White's, and then Black's.
using Sights = std::array<Sight, 2>;

}  // namespace riposte
