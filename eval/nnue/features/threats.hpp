// Internal: the network's threat inputs. There is one for each attacked piece, and one for each
// attacked square near a king.
//
// An input's type is its target: the kind of piece, or the square's place relative to the king. The
// rest says who attacks and who defends. Network files depend on these numbers.
#pragma once

#include "eval/nnue/features/attack_info.hpp"
#include "eval/nnue/inputs.hpp"

namespace riposte {

/// A square near the king has a type for its rank (one behind to two ahead), for whether it is on
/// the king's file, and for whether a friendly piece is on it. Of two kings, the rear one counts.
inline constexpr int king_zone_type_count = 4 * 2 * 2;

/// Appends the types of the king's zone, and then one type for each victim's tier.
inline void add_threat_types(InputLayout& layout, const std::vector<int>& victim_tiers) {
    const auto add = [&layout](int factor_bit) {
        layout.push_back({.material_factor = static_cast<int>(layout.size()),
                          .square_factor_mask = std::uint32_t{1} << factor_bit,
                          .group = InputGroup::threats});
    };
    for (int type = 0; type < king_zone_type_count; ++type) add(first_threat_factor_bit + type % 2);
    for (const int tier : victim_tiers) add(first_threat_factor_bit + 2 + tier);
}

/// Encodes three things in a number below 30: the cheapest attacker, the defence (none, one piece,
/// or a pawn or several pieces), and whether there is a second attacker. Two pawns count as one.
inline int attack_defence_index(Square square, const AttackInfo& ours, const AttackInfo& theirs) {
    const ByTier& up_to = theirs.captures_up_to_tier;
    // From 0 for a pawn to 4 for a king or a nemesis. The two highest tiers count as one.
    const int attacker = 4 - bit_at(up_to[0], square) - bit_at(up_to[1], square) -
                         bit_at(up_to[2], square) - bit_at(up_to[3] | up_to[4], square);
    const int defence =
        bit_at(ours.captures, square) + bit_at(ours.pawn_captures | ours.double_captures, square);
    return (attacker * 3 + defence) * 2 + bit_at(theirs.double_captures, square);
}

/// `victim_type` gives the place of a square's piece in the `victim_tiers` of the layout.
template <class VictimType>
void collect_threats(const std::array<AttackInfo, 2>& sides, int first_type, VictimType victim_type,
                     ThreatInputs& threats) {
    std::size_t size = 0;
#pragma GCC unroll 2
    for (const Color us : colors) {
        const AttackInfo& ours = sides[us];
        const AttackInfo& theirs = sides[~us];
        const auto add = [&](int type, Square square) {
            // The index is stored as a square on the files a to d. Mirroring maps it to e to h.
            const int index = attack_defence_index(square, ours, theirs);
            const Square encoded = relative(us, make_square(index % 4, index / 4));
            threats.inputs[size++] = make_input(first_type + type, us, encoded);
        };
        // Chess 2's reaper can capture nearly everything, which matters only for undefended pieces.
        const Bitboard attacked = theirs.captures & (theirs.attacks | ~ours.captures);
        for (const Square square :
             squares_of((ours.pawns | ours.non_pawn_pieces) & ~ours.immune & attacked)) {
            add(king_zone_type_count + victim_type(square), square);
        }
        const Bitboard ring = king_attacks(ours.rear_king) | bit(ours.rear_king);
        for (const Square square : squares_of((ring | forward(us, ring)) & theirs.attacks)) {
            const int rank = relative_rank(us, square) - relative_rank(us, ours.rear_king) + 1;
            const int is_beside = int{file_of(square) != file_of(ours.rear_king)};
            add((rank * 2 + is_beside) * 2 + bit_at(ours.pieces, square), square);
        }
    }
    threats.size = size;
}

}  // namespace riposte
