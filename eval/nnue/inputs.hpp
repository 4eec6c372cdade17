// Internal: the network's input features, for every game.
//
// An input is a triple of type, colour and square. Anything other than a piece on the board has
// types of its own: a waiting musketeer, the number of stones, a hand-crafted feature, a threat.
// Each side sees the inputs as if it were White with its king on the kingside.
#pragma once

#include <cstdint>
#include <span>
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

/// XOR an input with this to see it from that side's perspective.
constexpr Input orientation_mask(Color side, Square king_square) {
    const Square corner = make_square(file_of(king_square) < 4 ? 7 : 0, 0);
    return make_input(0, side, relative(side, corner));
}

/// Hand-crafted features reuse the piece-square layout. The file (a to d) selects one of four
/// features, and the rank holds its value (1 to 8). A value of 0 sets no input. The files e to h
/// are used when the perspective is mirrored.
inline constexpr int features_per_type = 4;
inline constexpr int feature_type_count = feature_count / features_per_type;

/// The input for each index into FeatureValues and each value, relative to the first feature type.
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

/// For each Piece, its input on a1.
using PieceInputs = std::array<Input, no_piece + 1>;

/// See features/threats.hpp.
struct ThreatInputs {
    /// Leaves `inputs` unset, because zeroing it at each evaluation is slow.
    // NOLINTNEXTLINE(modernize-use-equals-default): with `= default`, `{}` would still zero it.
    ThreatInputs() {}

    std::span<const Input> active() const { return {inputs.data(), size}; }

    /// Each square may hold a victim, and each king's zone has twelve squares.
    std::array<Input, 64 + 2 * 12> inputs;
    std::size_t size = 0;
};

/// The active inputs that an accumulator holds, and updates from one position to the next.
struct IncrementalInputs {
    Mailbox squares = empty_mailbox;
    FeatureValues feature_values{};
    Bitboard occupied = 0;
    const PieceInputs* pieces = nullptr;
    /// Inputs for what is not on the board. Unused entries hold `no_input`.
    std::array<Input, 4> off_board_inputs = {no_input, no_input, no_input, no_input};
    std::array<Input, 2> orientation_masks{};
    /// The number of pieces and off-board inputs.
    int input_count = 0;
    int first_feature_type = 0;

    Input input_for(Piece piece, Square square) const { return (*pieces)[piece] + square; }
    Input input_for(FeatureValue value, std::size_t index) const {
        return static_cast<Input>(first_feature_type * inputs_per_type +
                                  feature_inputs[index][value]);
    }
};

/// The active inputs of one position.
struct ActiveInputs : IncrementalInputs {
    ActiveInputs() = default;
    explicit ActiveInputs(const IncrementalInputs& inputs) : IncrementalInputs(inputs) {}

    ThreatInputs threats;
};

/// The input types come in groups, in this order. Version N of the file format holds the first N.
enum class InputGroup {
    pieces = 1,
    /// Never active. Their weights are only used to compose those of custom pieces.
    attributes,
    handcrafted,
    threats,
};

/// How the trainer factorises one input type. Shared weights make scarce data go further.
struct InputType {
    /// Types with the same number share weights that do not depend on the square.
    int material_factor;
    /// A bit mask. Types that have a bit in common share weights for each square.
    std::uint32_t square_factor_mask;
    InputGroup group = InputGroup::pieces;
};

/// The bits of `square_factor_mask` from this one up are those of the threats.
inline constexpr int first_threat_factor_bit = 9;

/// A recipe gives the weights of a custom piece's input as a weighted sum of trained inputs.
struct RecipeTerm {
    Input input;
    float amount;
};
using Recipe = std::vector<RecipeTerm>;

/// One entry for each type.
using InputLayout = std::vector<InputType>;

inline void add_feature_types(InputLayout& layout) {
    layout.resize(
        layout.size() + feature_type_count,
        {.material_factor = 0, .square_factor_mask = 0, .group = InputGroup::handcrafted});
}

}  // namespace riposte
