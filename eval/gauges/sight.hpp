// Internal: what each side attacks, and with men of what worth.
#pragma once

#include "eval/board_features.hpp"
#include "eval/score.hpp"
#include "movegen/movement.hpp"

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
          officers(men & ~pawns & ~kings),
          ring(with_neighbours(kings)),
          zone(ring | forward(side, ring)),
          pawn_takes(pawn_attacks(side, pawns)),
          rear_king(rearmost(side, kings)) {}

    Color color;
    Bitboard men;
    Bitboard pawns;
    Bitboard kings;
    Bitboard officers;
    /// The kings and the squares next to them; and with those in front.
    Bitboard ring;
    Bitboard zone;
    Bitboard pawn_takes;
    Square rear_king;
};

/// All that needs a look at each of one side's officers. That is most of what the gauges cost, so
/// it is done in one pass.
struct Sight : Camp {
    using Camp::Camp;

    /// Fills in all the rest. `post_on` gives the Post on a square.
    template <class Cpu, class PostOn>
    void look(const Camp& theirs, PostOn post_on) {
        target = theirs.rear_king;
        lines = queen_attacks<Cpu>(target, men | theirs.men);
        room = ~men & ~theirs.pawn_takes;
        for (const Square from : squares_of(officers)) add(from, post_on(from), theirs.zone);
        takes_up_to[0] = pawn_takes;
#pragma GCC unroll 4
        for (std::size_t tier = 1; tier < tier_worths.size(); ++tier) {
            takes_up_to[tier] |= takes_up_to[tier - 1];
        }
        guards = takes;
    }

    /// The squares on which an officer can give check.
    Bitboard checking_squares(const Post& post) const {
        return post.checks & ~men & approaches(*post.officer);
    }

    static Bitboard from_tier(int least, const ByTier& sets) {
        Bitboard all = 0;
#pragma GCC unroll 4
        for (int tier = 1; tier < std::ssize(sets); ++tier) all |= tier >= least ? sets[tier] : 0;
        return all;
    }

    /// The enemy king, and the open lines from it.
    Square target;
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

    // A game whose captures have rules of their own may change these three.
    /// Where a man that captures is lost in turn.
    Bitboard guards;
    /// Where this side captures with no fear of that.
    Bitboard snipes = 0;
    /// Its men that cannot be captured now.
    Bitboard immune = 0;

    /// Set only where there is an officer.
    BySquare<Post> on;

private:
    /// From where it would check.
    Bitboard approaches(const Officer& officer) const {
        const Reach& back = (*officer.back)[target];
        return back.leaps | (back.slides & lines);
    }

    void add(Square from, const Post& post, Bitboard their_zone) {
        const Officer& officer = *post.officer;
        const auto tier = static_cast<std::size_t>(officer.tier);
        checking_by_tier[tier] |= post.checks & approaches(officer);
        aligned |= (*officer.back)[target].slides & bit(from);
        force += officer.worth;
        on[from] = post;
        of_tier[tier] |= bit(from);
        takes_up_to[tier] |= post.takes;
        takes_twice |= takes & post.takes;
        takes |= post.takes;
        checks |= post.checks;
        mobility += count(post.checks & room);
        attackers |= (post.checks & their_zone) != 0 ? bit(from) : 0;
    }
};

}  // namespace riposte
