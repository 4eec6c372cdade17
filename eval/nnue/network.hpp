// Internal: a quantised NNUE network and its file. docs/contributors/training.md describes the
// format.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "eval/nnue/feature_deltas.hpp"
#include "movegen/support/huge_pages.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte {

/// A perspective network with one hidden layer and SCReLU activation (clipped to [0, 1], then
/// squared). The output layer takes the actor's half and then the opponent's. The number of pieces
/// selects the output bucket.
struct Network {
    /// The quantisation scales: the integers that stand for 1.0.
    static constexpr int hidden_scale = 255;
    static constexpr int output_scale = 64;
    /// A hidden value times its output weight must fit in 16 bits.
    static constexpr int max_output_weight = 127;
    /// The output is the log odds of winning; this turns it into a score.
    static constexpr int score_per_logit = 250;

    static constexpr int block_size = 64;
    static constexpr int max_width = 1024;
    static constexpr int output_buckets = 8;

    struct alignas(64) Block {
        std::array<std::int16_t, block_size> values;

        bool operator==(const Block&) const = default;
    };

    using Blocks = std::vector<Block, TableAllocator<Block>>;

    Network(Family for_family, int width);

    static constexpr int output_bucket_of(int input_count) {
        return std::clamp((input_count - 5) / 4, 0, output_buckets - 1);
    }

    int width() const { return blocks * block_size; }
    int type_count() const {
        return static_cast<int>(input_weights.size()) / (blocks * inputs_per_type);
    }
    const Block* row(Input input) const { return &input_weights[std::size_t{input} * blocks]; }
    /// The deltas for a king on that perspective's wing, indexed by `delta_index`.
    const Block* deltas_for(Input king_view) const {
        return &delta_weights[king_view % 2 * deltas_per_wing * blocks];
    }
    /// The weights for the actor's units, and then those for the opponent's.
    const Block* outputs(int output_bucket) const {
        return &output_weights[std::size_t{2} * output_bucket * blocks];
    }
    /// Fills `delta_weights`. Call it once the weights of the hand-crafted features are final.
    void compute_feature_deltas();
    /// Appends one input for each recipe.
    void compose(std::span<const Recipe> recipes);
    /// Sets the weights of the attributes, which describe custom pieces, to 0.
    void clear_attributes();
    /// Whether any weight of that input group is not 0.
    bool has_weights(InputGroup group) const;

    Family family;
    int blocks;
    Blocks input_weights;
    /// Not stored in the file, but needed for inference.
    Blocks delta_weights;
    Blocks biases;
    /// By output bucket.
    Blocks output_weights;
    /// Scaled by `hidden_scale * output_scale`.
    std::array<std::int32_t, output_buckets> output_biases{};
};

using NetworkPtr = std::shared_ptr<const Network>;

/// Reads every version of the format. Throws an InputError that names what is wrong.
Network read_network(std::string_view bytes);
/// Writes the newest version.
std::string write_network(const Network& network);

/// A checksum of the weights that leaves out any last input groups that are all 0. Self-play
/// folders store it, so it must never change.
std::uint32_t network_fingerprint(const Network& network);

}  // namespace riposte
