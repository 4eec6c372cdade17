// Internal: the network inputs of Chess 2.
#pragma once

#include "eval/chess2/features.hpp"
#include "eval/nnue/features/reader.hpp"
#include "eval/nnue/inputs.hpp"

namespace riposte::chess2 {

/// The input types are the roles, the army, the stones, and then the hand-crafted features. The
/// army and the stones reuse the piece-square layout, with their value as the rank.
inline constexpr int army_type = role_count;
inline constexpr int stones_type = army_type + 1;

InputLayout input_layout();

/// Indexed by White's army and Black's.
extern const std::array<std::array<PieceInputs, all_armies.size()>, all_armies.size()> piece_inputs;

/// For a position at a normal turn.
template <class Cpu = PortableCpu>
Scene scene_of(const Position& position) {
    const auto army = [&](Color color) { return static_cast<int>(position.army(color)); };
    const auto number = [](int type, Color color, int value) {
        return make_input(type, color, relative(color, make_square(0, value)));
    };
    Scene scene{.squares = position.squares(),
                .readings = read_gauges<Cpu>(sights_of<Cpu>(position), position.mover()),
                .occupied = position.occupied(),
                .pieces = &piece_inputs[army(white)][army(black)],
                .first_gauge_type = stones_type + 1};
    scene.input_count = count(position.occupied()) + static_cast<int>(scene.extras.size());
    for (const Color color : colors) {
        scene.viewpoints[color] = viewpoint(color, rearmost(color, position.pieces(color, king)));
        scene.extras[color] = number(army_type, color, army(color));
        scene.extras[2 + color] = number(stones_type, color, position.stones(color));
    }
    return scene;
}

}  // namespace riposte::chess2
