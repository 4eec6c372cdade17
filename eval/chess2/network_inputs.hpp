// Internal: the network inputs of Chess 2.
#pragma once

#include "eval/chess2/features.hpp"
#include "eval/nnue/features/extractor.hpp"
#include "eval/nnue/features/threats.hpp"

namespace riposte::chess2 {

/// The input types are the roles, the army, the stones, the hand-crafted features and the threats.
/// The army and the stones reuse the piece-square layout, with their value as the rank.
inline constexpr int army_type = role_count;
inline constexpr int stones_type = army_type + 1;
inline constexpr int first_threat_type = stones_type + 1 + feature_type_count;

InputLayout input_layout();

/// Indexed by White's army and Black's.
extern const std::array<std::array<PieceInputs, all_armies.size()>, all_armies.size()> piece_inputs;

/// For a position at a normal turn.
template <class Cpu>
ActiveInputs active_inputs_of(const Position& position, const AttackMaps& maps) {
    const auto army = [&](Color color) { return static_cast<int>(position.army(color)); };
    const auto number = [](int type, Color color, int value) {
        return make_input(type, color, relative(color, make_square(0, value)));
    };
    ActiveInputs active_inputs({.squares = position.squares(),
                                .feature_values = extract_features<Cpu>(maps, position.mover()),
                                .occupied = position.occupied(),
                                .pieces = &piece_inputs[army(white)][army(black)],
                                .first_feature_type = stones_type + 1});
    active_inputs.input_count =
        count(position.occupied()) + static_cast<int>(active_inputs.off_board_inputs.size());
#pragma GCC unroll 2
    for (const Color color : colors) {
        active_inputs.orientation_masks[color] =
            orientation_mask(color, maps.sides[color].rear_king);
        active_inputs.off_board_inputs[color] = number(army_type, color, army(color));
        // The network was trained only with duels. Six stones each is the closest match to no
        // duels: capturing a pawn earns no stone, and nobody can be outbid.
        const int stones = position.state.rules.has_duels ? position.stones(color) : max_stones;
        active_inputs.off_board_inputs[2 + color] = number(stones_type, color, stones);
    }
    collect_threats(
        maps.sides, first_threat_type,
        [&](Square square) { return static_cast<int>(position.role_on(square)); },
        active_inputs.threats);
    return active_inputs;
}

inline ActiveInputs active_inputs_of(const Position& position) {
    return active_inputs_of<PortableCpu>(position, attack_maps_of<PortableCpu>(position));
}

}  // namespace riposte::chess2
