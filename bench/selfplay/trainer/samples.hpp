// Internal: positions to learn from, held compactly.
//
// They come in short runs from one game, each stored as its changes from the one before. That takes
// a quarter of the room, and the trainer has a quarter as many rows of weights to visit.
#pragma once

#include <iosfwd>
#include <span>
#include <vector>

#include "eval/nnue/inputs.hpp"

namespace riposte::train {

struct LabelledPosition {
    Scene scene;
    Color actor;
    /// The actor's expected points, from 0 to 1.
    float target;
};

struct Sample {
    float target;
    Color actor;
    std::uint8_t bucket;
    /// How many of its run's changes are its own: first those added, then those removed.
    std::uint8_t added;
    std::uint8_t removed;
};

struct Sequence {
    /// Longer runs would leave a batch with too few games.
    static constexpr std::size_t max_length = 8;

    std::span<const Sample> samples;
    std::span<const Input> changes;
    std::array<Input, 2> viewpoints;
};

class Samples {
public:
    /// Takes the positions of one game, in order or in reverse.
    void add_game(std::span<const LabelledPosition> positions);

    std::size_t size() const { return samples_.size(); }
    std::size_t sequence_count() const { return sequences_.size(); }
    /// They refer to this object.
    void append_sequences_to(std::vector<Sequence>& sequences) const;

    /// As they lie in memory, so only for the program that wrote them.
    void write(std::ostream& out) const;
    void read(std::istream& in);

private:
    struct SequenceInfo {
        std::array<Input, 2> viewpoints;
        std::uint16_t samples = 0;
        std::uint16_t changes = 0;
    };

    std::vector<Sample> samples_;
    std::vector<Input> changes_;
    std::vector<SequenceInfo> sequences_;
};

}  // namespace riposte::train
