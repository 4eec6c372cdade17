#include "eval/train/samples.hpp"

#include "eval/network/changes.hpp"
#include "eval/network/network.hpp"

namespace riposte::train {

void Samples::add_game(std::span<const LabelledScene> positions) {
    const Scene* before = nullptr;
    for (const auto& [scene, actor, target] : positions) {
        Changes changes;
        if (before != nullptr && before->viewpoints == scene.viewpoints &&
            runs_.back().samples < Run::max_length) {
            changes.find(*before, scene);
        } else {
            changes.find_all(scene);
            runs_.push_back({samples_.size(), changes_.size(), scene.viewpoints});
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

}  // namespace riposte::train
