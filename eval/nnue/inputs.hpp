// Internal: a position as a network sees it, in any game.
//
// An input is "a thing of this type and colour is on this square". Whatever is not a piece on the
// board, such as a waiting musketeer, a count of stones or a gauge, is of a type of its own. Each
// side sees the inputs as if it were White with its king on the kingside.
#pragma once

#include <cstdint>
#include <vector>

#include "eval/nnue/features/feature.hpp"
#include "movegen/board/bitboard.hpp"

namespace riposte {

using Input = std::uint16_t;

inline constexpr Input no_input = 0xFFFF;
inline constexpr int inputs_per_type = 2 * 64;

constexpr Input make_input(int type, Color color, Square square) {
    return static_cast<Input>(type * inputs_per_type + color * 64 + square);
}

/// What to XOR an input with to see it from one side.
constexpr Input viewpoint(Color side, Square king_square) {
    const Square corner = make_square(file_of(king_square) < 4 ? 7 : 0, 0);
    return make_input(0, side, relative(side, corner));
}

/// A type has a gauge on each file of one wing, and its mirror image on the other.
inline constexpr int features_per_type = 4;
inline constexpr int feature_type_count = feature_count / features_per_type;

/// By the place among the Readings and by the reading, were the gauges the first types. The reading
/// is the rank, and one of 0 has no input.
inline constexpr auto feature_inputs = [] {
    std::array<std::array<Input, 2 * max_feature_value>, FeatureValues{}.size()> inputs{};
    for (const Color color : colors) {
        for (int feature = 0; feature < feature_count; ++feature) {
            for (int value = 1; value <= max_feature_value; ++value) {
                const Square square = make_square(feature % features_per_type, value - 1);
                inputs[feature_count * color + feature][value] =
                    make_input(feature / features_per_type, color, relative(color, square));
            }
        }
    }
    return inputs;
}();

/// By Piece: its input on a1.
using PieceInputs = std::array<Input, no_piece + 1>;

struct Scene {
    Mailbox squares = empty_mailbox;
    FeatureValues readings{};
    Bitboard occupied = 0;
    const PieceInputs* pieces = nullptr;
    /// What is not on the board; unused places hold `no_input`.
    std::array<Input, 4> extras = {no_input, no_input, no_input, no_input};
    std::array<Input, 2> viewpoints{};
    /// The pieces and the extras together.
    int input_count = 0;
    int first_gauge_type = 0;

    Input input_for(Piece piece, Square square) const { return (*pieces)[piece] + square; }
    Input input_for(Reading value, std::size_t index) const {
        return static_cast<Input>(first_gauge_type * inputs_per_type +
                                  feature_inputs[index][value]);
    }
};

/// A network has its types in this order, and each version of its file holds one more of these.
enum class Subject {
    men = 1,
    /// Never on, and only a part of recipes for new pieces.
    traits,
    gauges,
};

/// Which weights a type shares with others during training, so that scarce data goes further.
struct Kinship {
    /// Types with the same number share weights that do not depend on the square.
    int worth;
    /// Types with the same bit share weights for each square.
    std::uint32_t traits;
    Subject subject = Subject::men;
};

/// The weights of an input that a network has none for: a sum of those that it has.
struct RecipeTerm {
    Input input;
    float amount;
};
using Recipe = std::vector<RecipeTerm>;

/// One entry for each type.
using InputLayout = std::vector<Kinship>;

inline void add_gauges(InputLayout& layout) {
    layout.resize(layout.size() + feature_type_count,
                  {.worth = 0, .traits = 0, .subject = Subject::gauges});
}

}  // namespace riposte
