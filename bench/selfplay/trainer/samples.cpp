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

/// Appends the inputs that are active in `active_inputs` but not in `other`. Returns their
/// number. The threats of both must be sorted.
std::uint8_t append_inputs(std::vector<Input>& inputs, const ActiveInputs& active_inputs,
                           const ActiveInputs& other) {
    const std::size_t size = inputs.size();
    for (const Square square : squares_of(active_inputs.occupied)) {
        const Piece piece = active_inputs.squares[square];
        if (piece != other.squares[square])
            inputs.push_back(active_inputs.input_for(piece, square));
    }
    for (std::size_t index = 0; index < active_inputs.feature_values.size(); ++index) {
        const FeatureValue value = active_inputs.feature_values[index];
        if (value != 0 && value != other.feature_values[index])
            inputs.push_back(active_inputs.input_for(value, index));
    }
    for (std::size_t i = 0; i < active_inputs.off_board_inputs.size(); ++i) {
        const Input input = active_inputs.off_board_inputs[i];
        if (input != no_input && input != other.off_board_inputs[i]) inputs.push_back(input);
    }
    std::ranges::set_difference(active_inputs.threats.active(), other.threats.active(),
                                std::back_inserter(inputs));
    return static_cast<std::uint8_t>(inputs.size() - size);
}

}  // namespace

void Samples::add_game(std::span<const LabelledPosition> positions) {
    std::optional<ActiveInputs> before;
    for (auto [active_inputs, actor, target] : positions) {
        std::ranges::sort(
            std::span(active_inputs.threats.inputs).first(active_inputs.threats.size));
        if (!before || before->orientation_masks != active_inputs.orientation_masks ||
            sequences_.back().samples == Sequence::max_length) {
            before = ActiveInputs{};
            sequences_.push_back({active_inputs.orientation_masks});
        }
        const std::uint8_t added = append_inputs(changes_, active_inputs, *before);
        const std::uint8_t removed = append_inputs(changes_, *before, active_inputs);
        samples_.push_back(
            {target, actor,
             static_cast<std::uint8_t>(Network::output_bucket_of(active_inputs.input_count)), added,
             removed});
        sequences_.back().changes += added + removed;
        ++sequences_.back().samples;
        before = active_inputs;
    }
}

void Samples::append_sequences_to(std::vector<Sequence>& sequences) const {
    const Sample* sample = samples_.data();
    const Input* change = changes_.data();
    for (const SequenceInfo& sequence : sequences_) {
        sequences.push_back(
            {{sample, sequence.samples}, {change, sequence.changes}, sequence.orientation_masks});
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
