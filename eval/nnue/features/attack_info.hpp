// Internal: what each side attacks, and with men of what worth.
#pragma once

#include "eval/board_features.hpp"
#include "eval/score.hpp"
#include "movegen/pieces/movement.hpp"

namespace riposte {

/// Men of one tier trade about evenly. Pawns are of tier 0.
constexpr int tier_of(Score worth) {
    return 1 + int{worth > 420} + int{worth > 620} + int{worth > 860};
}
inline constexpr std::array<Score, 5> tier_worths = {100, 320, 510, 740, 950};
inline constexpr int heavy_tier = 3;

using ByTier = std::array<Bitboard, tier_worths.size()>;

/// A kind of piece other than a pawn or a king, as its game describes it.
struct Officer {
    /// By square: where it would check from there, and from where it would check a king there.
    const BySquare<Reach>* ahead = nullptr;
    const BySquare<Reach>* back = nullptr;
    Score worth = 0;
    int tier = 0;
};

/// An officer on its square.
struct Post {
    const Officer* officer;
    /// Where it checks a king now, and where it can capture.
    Bitboard checks;
    Bitboard takes;
};

/// Where one side's men stand.
struct Camp {
    template <class Position>
    Camp(const Position& position, Color side)
        : color(side),
          men(position.pieces(side)),
          pawns(position.pieces(side, pawn)),
          kings(position.pieces(side, king)),
          officers(officers_of(position, side)),
          pawn_takes(pawn_attacks(side, pawns)),
          rear_king(has_one_king<Position> ? lowest(kings) : rearmost(side, kings)),
          ring(has_one_king<Position> ? kings | king_attacks(rear_king) : with_neighbours(kings)),
          zone(ring | forward(side, ring)) {}

    template <class Position>
    static constexpr bool has_one_king = requires {
        &Position::king_square;
    };

    Color color;
    Bitboard men;
    Bitboard pawns;
    Bitboard kings;
    Bitboard officers;
    Bitboard pawn_takes;
    Square rear_king;
    /// The kings and the squares next to them; and with those in front.
    Bitboard ring;
    Bitboard zone;
};

/// All that needs a look at each of one side's officers. That is most of what the gauges cost, so
/// it is done in one pass.
struct Sight : Camp {
    /// The officers are yet to be added.
    template <class Cpu, class Position>
    Sight(Cpu /*cpu*/, const Position& position, Color side)
        : Sight(Cpu{}, Camp(position, side), Camp(position, ~side)) {}

    void add(Square from, const Post& post) {
        add_one(from, post);
        const Reach& back = (*post.officer->back)[target];
        add_kind(bit(from), post, back, post.officer->tier, post.officer->worth);
    }

    /// Quicker, for all of a kind that captures where it checks. `worth` and `back`, for the
    /// target, are the officer's own, given as values that the compiler can fold.
    template <class Attacks>
    void add(Bitboard squares, const Officer& officer, Score worth, Reach back,
             Attacks attacks_from) {
        Bitboard all = 0;
        for (const Square from : squares_of(squares)) {
            const Bitboard attacks = attacks_from(from);
            add_one(from, {&officer, attacks, attacks});
            all |= attacks;
        }
        add_kind(squares, {&officer, all, all}, back, tier_of(worth), worth * count(squares));
    }

    /// Call it once all are added.
    void sum_up() {
        takes_up_to[0] = pawn_takes;
#pragma GCC unroll 4
        for (std::size_t tier = 1; tier < tier_worths.size(); ++tier) {
            takes_up_to[tier] |= takes_up_to[tier - 1];
        }
        guards = takes;
    }

    /// Only where there is an officer.
    Post on(Square from) const {
        return {officer_on_[from], checks_from_[from], takes_from_[from]};
    }

    /// The squares on which an officer can give check.
    Bitboard checking_squares(const Post& post) const {
        return post.checks & ~men & approaches((*post.officer->back)[target]);
    }

    static Bitboard from_tier(int least, const ByTier& sets) {
        Bitboard all = 0;
#pragma GCC unroll 4
        for (int tier = 1; tier < std::ssize(sets); ++tier) all |= tier >= least ? sets[tier] : 0;
        return all;
    }

    /// The enemy king, its zone, and the open lines from it.
    Square target;
    Bitboard target_zone;
    Bitboard lines;
    /// Where an officer can go and not be taken by a pawn.
    Bitboard room;

    Bitboard checks = pawn_takes | (ring & ~kings);
    Bitboard takes = checks;
    Bitboard takes_twice = pawn_takes & ring;
    ByTier of_tier{};
    /// By the men of a tier and of all below it.
    ByTier takes_up_to{};
    /// With the squares of the side's own men.
    ByTier checking_by_tier{};
    /// The sliders that would check on an empty board.
    Bitboard aligned = 0;
    int mobility = 0;
    Score force = 0;
    /// The officers that bear on the enemy king's zone.
    Bitboard attackers = 0;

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
    Sight(Cpu /*cpu*/, const Camp& ours, const Camp& theirs)
        : Camp(ours),
          target(theirs.rear_king),
          target_zone(theirs.zone),
          lines(queen_attacks<Cpu>(target, men | theirs.men)),
          room(~men & ~theirs.pawn_takes) {}

    /// From where it would check, given from where it would on an empty board.
    Bitboard approaches(const Reach& back) const { return back.leaps | (back.slides & lines); }

    void add_one(Square from, const Post& post) {
        officer_on_[from] = post.officer;
        checks_from_[from] = post.checks;
        takes_from_[from] = post.takes;
        takes_twice |= takes & post.takes;
        takes |= post.takes;
        mobility += count(post.checks & room);
        attackers |= Bitboard{(post.checks & target_zone) != 0} << from;
    }

    void add_kind(Bitboard squares, const Post& all, const Reach& back, std::size_t tier,
                  Score worth) {
        checks |= all.checks;
        checking_by_tier[tier] |= all.checks & approaches(back);
        aligned |= back.slides & squares;
        force += worth;
        of_tier[tier] |= squares;
        takes_up_to[tier] |= all.takes;
    }

    // Apart, they are quicker to write than Posts.
    BySquare<const Officer*> officer_on_;
    BySquare<Bitboard> checks_from_;
    BySquare<Bitboard> takes_from_;
};

/// White's, and then Black's.
using Sights = std::array<Sight, 2>;

}  // namespace riposte
