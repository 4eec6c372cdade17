#include "eval/train/samples.hpp"

#include <istream>

#include "eval/network/changes.hpp"
#include "eval/network/network.hpp"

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

}  // namespace

void Samples::add_game(std::span<const LabelledScene> positions) {
    const Scene* before = nullptr;
    for (const auto& [scene, actor, target] : positions) {
        Changes changes;
        if (before != nullptr && before->viewpoints == scene.viewpoints &&
            runs_.back().samples < Run::max_length) {
            changes.find(*before, scene);
        } else {
            changes.find(empty_scene, scene);
            runs_.push_back({scene.viewpoints});
        }
        for (const std::span<const Input> inputs : {changes.added.all(), changes.removed.all()}) {
            changes_.insert(changes_.end(), inputs.begin(), inputs.end());
            runs_.back().changes += inputs.size();
        }
        samples_.push_back({target, actor,
                            static_cast<std::uint8_t>(Network::stage_of(scene.input_count)),
                            static_cast<std::uint8_t>(changes.added.size),
                            static_cast<std::uint8_t>(changes.removed.size)});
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
