#include "bench/selfplay/trainer/samples.hpp"

#include <algorithm>
#include <istream>
#include <iterator>
#include <optional>

#include "eval/nnue/network.hpp"

namespace riposte::train {
namespace {

template <class Item>
void write_items(std::ostream& out, const std::vector<Item>& items) {
    const std::streamsize bytes = items.size() * sizeof(Item);
    out.write(reinterpret_cast<const char*>(&bytes), sizeof bytes);
    out.write(reinterpret_cast<const char*>(items.data()), bytes);
}

template <class Item>
void read_items(std::istream& in, std::vector<Item>& items) {
    std::streamsize bytes = 0;
    in.read(reinterpret_cast<char*>(&bytes), sizeof bytes);
    items.resize(bytes / sizeof(Item));
    in.read(reinterpret_cast<char*>(items.data()), bytes);
}

/// Appends the inputs that are active in the first position but not in `other`. Returns their
/// number. The threats of both must be sorted.
std::uint8_t append_inputs(std::vector<Input>& inputs, const FeatureSet& feature_set,
                           const FeatureSet& other) {
    const std::size_t size = inputs.size();
    for (const Square square : squares_of(feature_set.occupied)) {
        const Piece piece = feature_set.squares[square];
        if (piece != other.squares[square]) inputs.push_back(feature_set.input_for(piece, square));
    }
    for (std::size_t index = 0; index < feature_set.feature_values.size(); ++index) {
        const FeatureValue value = feature_set.feature_values[index];
        if (value != 0 && value != other.feature_values[index])
            inputs.push_back(feature_set.input_for(value, index));
    }
    for (std::size_t i = 0; i < feature_set.off_board_inputs.size(); ++i) {
        const Input input = feature_set.off_board_inputs[i];
        if (input != no_input && input != other.off_board_inputs[i]) inputs.push_back(input);
    }
    std::ranges::set_difference(feature_set.threats.active(), other.threats.active(),
                                std::back_inserter(inputs));
    return static_cast<std::uint8_t>(inputs.size() - size);
}

}  // namespace

void Samples::add_game(std::span<const LabelledPosition> positions) {
    std::optional<FeatureSet> before;
    for (auto [feature_set, actor, target] : positions) {
        std::ranges::sort(std::span(feature_set.threats.inputs).first(feature_set.threats.size));
        if (!before || before->perspectives != feature_set.perspectives ||
            sequences_.back().samples == Sequence::max_length) {
            before = FeatureSet{};
            sequences_.push_back({feature_set.perspectives});
        }
        const std::uint8_t added = append_inputs(changes_, feature_set, *before);
        const std::uint8_t removed = append_inputs(changes_, *before, feature_set);
        samples_.push_back(
            {target, actor,
             static_cast<std::uint8_t>(Network::output_bucket_of(feature_set.input_count)), added,
             removed});
        sequences_.back().changes += added + removed;
        ++sequences_.back().samples;
        before = feature_set;
    }
}

void Samples::append_sequences_to(std::vector<Sequence>& sequences) const {
    const Sample* sample = samples_.data();
    const Input* change = changes_.data();
    for (const SequenceInfo& sequence : sequences_) {
        sequences.push_back(
            {{sample, sequence.samples}, {change, sequence.changes}, sequence.perspectives});
        sample += sequence.samples;
        change += sequence.changes;
    }
}

void Samples::write(std::ostream& out) const {
    write_items(out, samples_);
    write_items(out, changes_);
    write_items(out, sequences_);
}

void Samples::read(std::istream& in) {
    read_items(in, samples_);
    read_items(in, changes_);
    read_items(in, sequences_);
}

}  // namespace riposte::train
