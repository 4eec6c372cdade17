// Internal: each side's attack maps, from which the hand-crafted features are computed.
//
// A piece *attacks* the squares on which it would check a king, and *captures* on those where it
// can take a piece. The two differ only in Chess 2.
#pragma once

#include "eval/board_features.hpp"
#include "eval/score.hpp"
#include "movegen/pieces/movement.hpp"

namespace riposte {

/// Pieces of one tier trade about evenly. Pawns are tier 0.
constexpr int tier_of(Score value) {
    return 1 + int{value > 420} + int{value > 620} + int{value > 860};
}
inline constexpr std::array<Score, 5> tier_values = {100, 320, 510, 740, 950};
inline constexpr int heavy_tier = 3;

using ByTier = std::array<Bitboard, tier_values.size()>;

/// Describes a kind of piece other than a pawn or a king.
struct PieceInfo {
    /// For each square: the squares that the piece attacks from it, and those from which it attacks
    /// it.
    const BySquare<Reach>* reach_from = nullptr;
    const BySquare<Reach>* reach_to = nullptr;
    Score value = 0;
    int tier = 0;
};

/// One piece on the board.
struct PieceAttacks {
    const PieceInfo* type;
    Bitboard attacks;
    Bitboard captures;
};

struct SidePieces {
    template <class Position>
    SidePieces(const Position& position, Color side)
        : color(side),
          pieces(position.pieces(side)),
          pawns(position.pieces(side, pawn)),
          kings(position.pieces(side, king)),
          non_pawn_pieces(non_pawn_pieces_of(position, side)),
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
    Bitboard non_pawn_pieces;
    Bitboard pawn_captures;
    Square rear_king;
    /// The ring is the kings and their neighbouring squares. The zone adds the squares in front of
    /// it.
    Bitboard king_ring;
    Bitboard king_zone;
};

/// Everything that needs a loop over one side's pieces. That loop is most of the cost of the
/// features, so it runs once.
struct AttackInfo : SidePieces {
    /// Covers the pawns and kings. Call `add` for each other piece, and then `finish`.
    template <class Cpu, class Position>
    AttackInfo(Cpu /*cpu*/, const Position& position, Color side)
        : AttackInfo(Cpu{}, SidePieces(position, side), SidePieces(position, ~side)) {}

    void add(Square from, const PieceAttacks& piece) {
        add_one(from, piece);
        const Reach& reach_to = (*piece.type->reach_to)[enemy_king];
        add_kind(bit(from), piece, reach_to, piece.type->tier, piece.type->value);
    }

    /// Adds all pieces of a kind that captures where it attacks. `value` and `reach_to` repeat the
    /// PieceInfo, so that the compiler can fold them.
    template <class Attacks>
    void add(Bitboard squares, const PieceInfo& type, Score value, Reach reach_to,
             Attacks attacks_from) {
        Bitboard all = 0;
        for (const Square from : squares_of(squares)) {
            const Bitboard reached = attacks_from(from);
            add_one(from, {&type, reached, reached});
            all |= reached;
        }
        add_kind(squares, {&type, all, all}, reach_to, tier_of(value), value * count(squares));
    }

    /// Call this after the last `add`.
    void finish() {
        captures_up_to_tier[0] = pawn_captures;
#pragma GCC unroll 4
        for (std::size_t tier = 1; tier < tier_values.size(); ++tier) {
            captures_up_to_tier[tier] |= captures_up_to_tier[tier - 1];
        }
        defended = captures;
    }

    /// The square must hold a piece that was added.
    PieceAttacks piece_on(Square from) const {
        return {type_on_[from], attacks_from_[from], captures_from_[from]};
    }

    /// The squares to which the piece can move and give check.
    Bitboard checking_squares(const PieceAttacks& piece) const {
        return piece.attacks & ~pieces & checking_origins((*piece.type->reach_to)[enemy_king]);
    }

    static Bitboard from_tier(int least, const ByTier& sets) {
        Bitboard all = 0;
#pragma GCC unroll 4
        for (int tier = 1; tier < std::ssize(sets); ++tier) all |= tier >= least ? sets[tier] : 0;
        return all;
    }

    Square enemy_king;
    Bitboard enemy_king_zone;
    Bitboard enemy_king_rays;
    /// The squares that hold none of our pieces and that no enemy pawn attacks.
    Bitboard mobility_area;

    Bitboard attacks = pawn_captures | (king_ring & ~kings);
    Bitboard captures = attacks;
    Bitboard double_captures = pawn_captures & king_ring;
    ByTier of_tier{};
    /// The captures by pieces of each tier and all lower tiers.
    ByTier captures_up_to_tier{};
    /// The checking squares of each tier, including squares that our own pieces occupy.
    ByTier checking_by_tier{};
    /// The sliders that would check on an empty board.
    Bitboard aligned = 0;
    int mobility = 0;
    Score non_pawn_material = 0;
    /// The pieces that attack the enemy king's zone.
    Bitboard king_attackers = 0;

    // Chess 2 overrides these four.
    int midline_proximity = 0;
    /// The squares on which an enemy piece that captures is lost in turn.
    Bitboard defended;
    /// The squares on which this side captures without risking a recapture.
    Bitboard safe_captures = 0;
    /// This side's pieces that cannot be captured now.
    Bitboard immune = 0;

private:
    template <class Cpu>
    AttackInfo(Cpu /*cpu*/, const SidePieces& ours, const SidePieces& theirs)
        : SidePieces(ours),
          enemy_king(theirs.rear_king),
          enemy_king_zone(theirs.king_zone),
          enemy_king_rays(queen_attacks<Cpu>(enemy_king, pieces | theirs.pieces)),
          mobility_area(~pieces & ~theirs.pawn_captures) {}

    /// The squares from which a piece checks, given those from which it would on an empty board.
    Bitboard checking_origins(const Reach& reach_to) const {
        return reach_to.leaps | (reach_to.slides & enemy_king_rays);
    }

    void add_one(Square from, const PieceAttacks& piece) {
        type_on_[from] = piece.type;
        attacks_from_[from] = piece.attacks;
        captures_from_[from] = piece.captures;
        double_captures |= captures & piece.captures;
        captures |= piece.captures;
        mobility += count(piece.attacks & mobility_area);
        king_attackers |= Bitboard{(piece.attacks & enemy_king_zone) != 0} << from;
    }

    void add_kind(Bitboard squares, const PieceAttacks& all, const Reach& reach_to,
                  std::size_t tier, Score value) {
        attacks |= all.attacks;
        checking_by_tier[tier] |= all.attacks & checking_origins(reach_to);
        aligned |= reach_to.slides & squares;
        non_pawn_material += value;
        of_tier[tier] |= squares;
        captures_up_to_tier[tier] |= all.captures;
    }

    // Three arrays are faster to write than one array of PieceAttacks.
    BySquare<const PieceInfo*> type_on_;
    BySquare<Bitboard> attacks_from_;
    BySquare<Bitboard> captures_from_;
};

/// White's, and then Black's.
using AttackInfos = std::array<AttackInfo, 2>;

}  // namespace riposte
