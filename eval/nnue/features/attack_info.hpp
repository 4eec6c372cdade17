// Internal: each side's attack maps, from which the hand-crafted features are computed.
//
// A piece *attacks* the squares on which it would check a king, and *captures* on those where it
// can take a piece. The two differ only in Chess 2.
#pragma once

#include "eval/board_features.hpp"
#include "eval/score.hpp"
#include "movegen/board/cpu.hpp"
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

/// An AttackCollector fills in all but the `SidePieces`.
struct AttackInfo : SidePieces {
    using SidePieces::SidePieces;

    /// The squares from which a piece checks, given those from which it would on an empty board.
    Bitboard checking_origins(const Reach& reach_to) const {
        return reach_to.leaps | (reach_to.slides & enemy_king_rays);
    }

    Bitboard enemy_king_rays;
    /// The squares that hold none of our pieces and that no enemy pawn attacks.
    Bitboard mobility_area;

    Bitboard attacks;
    Bitboard captures;
    Bitboard double_captures;
    ByTier of_tier;
    /// The captures by pieces of each tier and all lower tiers. The highest tier has only its own.
    ByTier captures_up_to_tier;
    /// The squares where a piece would check, even if one of our own stands there.
    Bitboard checks;
    Bitboard heavy_checks;
    /// The sliders that would check on an empty board.
    Bitboard aligned;
    /// The pieces that attack the enemy king's zone.
    Bitboard king_attackers;
    int mobility;
    Score non_pawn_material;

    // Chess 2 overrides these four.
    int midline_proximity = 0;
    /// The squares on which an enemy piece that captures is lost in turn.
    Bitboard defended;
    /// The squares on which this side captures without risking a recapture.
    Bitboard safe_captures = 0;
    /// This side's pieces that cannot be captured now.
    Bitboard immune = 0;
};

/// Sums up the attacks of one side. This is most of the cost of the features. The sums are members
/// of this short-lived object, where the compiler can keep them in registers.
class AttackCollector {
public:
    /// Covers the pawns and kings. Add each other piece, and then call `finish`.
    template <class Cpu>
    AttackCollector(Cpu /*cpu*/, AttackInfo& ours, const SidePieces& theirs)
        : ours_(ours), theirs_(theirs) {
        ours.enemy_king_rays = queen_attacks<Cpu>(theirs.rear_king, ours.pieces | theirs.pieces);
        ours.mobility_area = ~ours.pieces & ~theirs.pawn_captures;
        ours.of_tier = {};
        ours.captures_up_to_tier = {ours.pawn_captures};
    }

    void add(Square from, const PieceAttacks& piece) {
        const PieceInfo& type = *piece.type;
        add_piece(from, piece.attacks, piece.captures);
        add_to_tier(type.tier, bit(from), piece.captures);
        add_checks(type.tier, bit(from), piece.attacks, (*type.reach_to)[theirs_.rear_king]);
        material_ += type.value;
    }

    /// Faster than `add`, for pieces of one kind that capture where they attack.
    template <class AttacksFrom>
    void add_all(Bitboard squares, Score value, const Reach& reach_to, AttacksFrom attacks_from) {
        Bitboard all = 0;
        for (const Square from : squares_of(squares)) {
            const Bitboard attacks = attacks_from(from);
            add_piece(from, attacks, attacks);
            all |= attacks;
        }
        add_to_tier(tier_of(value), squares, all);
        add_checks(tier_of(value), squares, all, reach_to);
        material_ += value * count(squares);
    }

    void finish() {
#pragma GCC unroll 3
        for (std::size_t tier = 1; tier + 1 < tier_values.size(); ++tier) {
            ours_.captures_up_to_tier[tier] |= ours_.captures_up_to_tier[tier - 1];
        }
        ours_.attacks = attacks_;
        ours_.captures = ours_.defended = captures_;
        ours_.double_captures = double_captures_;
        ours_.checks = checks_;
        ours_.heavy_checks = heavy_checks_;
        ours_.aligned = aligned_;
        ours_.king_attackers = king_attackers_;
        ours_.mobility = mobility_;
        ours_.non_pawn_material = material_;
    }

private:
    void add_piece(Square from, Bitboard attacks, Bitboard captures) {
        attacks_ |= attacks;
        double_captures_ |= captures_ & captures;
        captures_ |= captures;
        mobility_ += count(attacks & ours_.mobility_area);
        king_attackers_ |= Bitboard{(attacks & theirs_.king_zone) != 0} << from;
    }

    void add_to_tier(int tier, Bitboard squares, Bitboard captures) {
        ours_.of_tier[tier] |= squares;
        ours_.captures_up_to_tier[tier] |= captures;
    }

    void add_checks(int tier, Bitboard squares, Bitboard attacks, const Reach& reach_to) {
        const Bitboard checks = attacks & ours_.checking_origins(reach_to);
        checks_ |= checks;
        heavy_checks_ |= checks & -Bitboard{tier >= heavy_tier};
        aligned_ |= reach_to.slides & squares;
    }

    AttackInfo& ours_;
    const SidePieces& theirs_;
    Bitboard attacks_ = ours_.pawn_captures | (ours_.king_ring & ~ours_.kings);
    Bitboard captures_ = attacks_;
    Bitboard double_captures_ = ours_.pawn_captures & ours_.king_ring;
    Bitboard checks_ = 0;
    Bitboard heavy_checks_ = 0;
    Bitboard aligned_ = 0;
    Bitboard king_attackers_ = 0;
    int mobility_ = 0;
    Score material_ = 0;
};

/// A game's table of the attacks of each piece other than a pawn or a king.
template <class Table>
concept AttackTable = requires(Table table, AttackInfo& ours, const SidePieces& theirs,
                               Square square) {
    // Enters one side's pieces, and completes that side's AttackInfo.
    table.template add_side<PortableCpu>(ours, theirs);
    { table[square] } -> std::same_as<PieceAttacks>;
};

/// All that the features of a position are computed from.
template <AttackTable Table>
struct AttackMaps {
    /// The arguments after the first are the table's.
    template <class Cpu, class Position>
    AttackMaps(Cpu /*cpu*/, const Position& position, const auto&... more)
        : table(position, more...),
          sides{AttackInfo(position, white), AttackInfo(position, black)} {
        const auto add_side = [](Table* into, AttackInfo* ours, const AttackInfo* theirs) {
            into->template add_side<Cpu>(*ours, *theirs);
        };
        Cpu::run(add_side, &table, &sides[white], &sides[black]);
        Cpu::run(add_side, &table, &sides[black], &sides[white]);
    }

    Table table;
    /// White's, and then Black's.
    std::array<AttackInfo, 2> sides;
};

}  // namespace riposte
