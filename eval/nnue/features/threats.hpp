// Internal: the network's threat inputs. There is one for each attacked piece, and one for each
// attacked square near a king.
//
// An input's type is its target: the kind of piece, or the square's place relative to the king. The
// rest says who attacks and who defends. Network files depend on these numbers.
#pragma once

#include "eval/nnue/features/attack_info.hpp"
#include "eval/nnue/inputs.hpp"

namespace riposte {

/// The king's zone is four ranks deep. A square in it is on the king's file or beside it, and may
/// hold a piece of the king's side.
inline constexpr int king_zone_type_count = 4 * 2 * 2;

/// Appends the types of the king's zone, and then one type for each victim's tier.
inline void add_threat_types(InputLayout& layout, const std::vector<int>& victim_tiers) {
    const auto add = [&layout](int shared_group) {
        layout.push_back({.material_group = static_cast<int>(layout.size()),
                          .shared_square_groups = std::uint32_t{1} << shared_group,
                          .group = InputGroup::threats});
    };
    for (int type = 0; type < king_zone_type_count; ++type) add(first_threat_group + type % 2);
    for (const int tier : victim_tiers) add(first_threat_group + 2 + tier);
}

/// A number below 30, from the cheapest attacker, whether there is a second one, and whether the
/// square has no defender, one, or a pawn or several.
inline int contest_at(Square square, const AttackInfo& ours, const AttackInfo& theirs) {
    const ByTier& up_to = theirs.captures_up_to_tier;
    // From 0 for a pawn to 4 for a king. The two highest tiers count as one.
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
            // As with the features, the files e to h are left for the mirrored perspective.
            const int contest = contest_at(square, ours, theirs);
            const Square place = relative(us, make_square(contest % 4, contest / 4));
            threats.inputs[size++] = make_input(first_type + type, us, place);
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
