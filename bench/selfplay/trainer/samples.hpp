// Internal: training positions, delta-encoded.
//
// Positions are grouped in short sequences from one game, and each is stored as its differences
// from the previous one. That takes a quarter of the space, and the trainer visits a quarter as
// many rows of weights.
#pragma once

#include <iosfwd>
#include <span>
#include <vector>

#include "eval/nnue/inputs.hpp"

namespace riposte::train {

struct LabelledPosition {
    ActiveInputs active_inputs;
    Color actor;
    /// The actor's expected points, from 0 to 1.
    float target;
};

struct Sample {
    float target;
    Color actor;
    std::uint8_t bucket;
    /// How many of the sequence's `changes` belong to this sample. The added inputs come first.
    std::uint8_t added;
    std::uint8_t removed;
};

struct Sequence {
    /// Longer sequences would leave too few different games in a batch.
    static constexpr std::size_t max_length = 8;

    std::span<const Sample> samples;
    std::span<const Input> changes;
    std::array<Input, 2> orientation_masks;
};

class Samples {
public:
    /// Takes the positions of one game, in order or in reverse.
    void add_game(std::span<const LabelledPosition> positions);

    std::size_t size() const { return samples_.size(); }
    std::size_t sequence_count() const { return sequences_.size(); }
    /// The sequences point into this object.
    void append_sequences_to(std::vector<Sequence>& sequences) const;

    /// A raw memory dump, which only the same program can read.
    void write(std::ostream& out) const;
    void read(std::istream& in);

private:
    struct SequenceInfo {
        std::array<Input, 2> orientation_masks;
        std::uint16_t samples = 0;
        std::uint16_t changes = 0;
    };

    std::vector<Sample> samples_;
    std::vector<Input> changes_;
    std::vector<SequenceInfo> sequences_;
};

}  // namespace riposte::train
