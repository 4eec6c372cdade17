#include "bench/selfplay/trainer/samples.hpp"

#include <istream>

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

/// Appends the inputs that are on in `scene` but not in `other`, and says how many they are.
std::uint8_t append_inputs(std::vector<Input>& inputs, const Scene& scene, const Scene& other) {
    const std::size_t size = inputs.size();
    for (const Square square : squares_of(scene.occupied)) {
        const Piece piece = scene.squares[square];
        if (piece != other.squares[square]) inputs.push_back(scene.input_for(piece, square));
    }
    for (std::size_t index = 0; index < scene.readings.size(); ++index) {
        const Reading reading = scene.readings[index];
        if (reading != 0 && reading != other.readings[index])
            inputs.push_back(scene.input_for(reading, index));
    }
    for (std::size_t i = 0; i < scene.extras.size(); ++i) {
        const Input extra = scene.extras[i];
        if (extra != no_input && extra != other.extras[i]) inputs.push_back(extra);
    }
    return static_cast<std::uint8_t>(inputs.size() - size);
}

}  // namespace

void Samples::add_game(std::span<const LabelledScene> positions) {
    static constexpr Scene empty;
    const Scene* before = &empty;
    for (const auto& [scene, actor, target] : positions) {
        if (before == &empty || before->viewpoints != scene.viewpoints ||
            runs_.back().samples == Run::max_length) {
            before = &empty;
            runs_.push_back({scene.viewpoints});
        }
        const std::uint8_t added = append_inputs(changes_, scene, *before);
        const std::uint8_t removed = append_inputs(changes_, *before, scene);
        samples_.push_back({target, actor,
                            static_cast<std::uint8_t>(Network::stage_of(scene.input_count)), added,
                            removed});
        runs_.back().changes += added + removed;
        ++runs_.back().samples;
        before = &scene;
    }
}

void Samples::append_runs_to(std::vector<Run>& runs) const {
    const Sample* sample = samples_.data();
    const Input* change = changes_.data();
    for (const Extent& run : runs_) {
        runs.push_back({{sample, run.samples}, {change, run.changes}, run.viewpoints});
        sample += run.samples;
        change += run.changes;
    }
}

void Samples::write(std::ostream& out) const {
    write_items(out, samples_);
    write_items(out, changes_);
    write_items(out, runs_);
}

void Samples::read(std::istream& in) {
    read_items(in, samples_);
    read_items(in, changes_);
    read_items(in, runs_);
}

}  // namespace riposte::train
