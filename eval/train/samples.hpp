// Internal: positions to learn from, held compactly in memory.
#pragma once

#include <span>
#include <vector>

#include "eval/network/inputs.hpp"

namespace riposte::train {

struct Sample {
    /// As the actor sees them; XOR with `to_opponent` gives the opponent's view.
    std::span<const Input> inputs;
    Input to_opponent;
    /// The actor's expected points, from 0 to 1.
    float target;
};

class Samples {
public:
    void add(const Scene& scene, Color actor, float target) {
        const std::size_t start = pool_.size();
        const Input view = scene.viewpoints[actor];
        scene.for_each_input([&](Input input) { pool_.push_back(input ^ view); });
        entries_.push_back({start, target, static_cast<Input>(view ^ scene.viewpoints[~actor]),
                            static_cast<std::uint16_t>(pool_.size() - start)});
    }

    std::size_t size() const { return entries_.size(); }
    Sample operator[](std::size_t index) const {
        const Entry& entry = entries_[index];
        return {{&pool_[entry.start], entry.count}, entry.to_opponent, entry.target};
    }

    void swap(std::size_t a, std::size_t b) { std::swap(entries_[a], entries_[b]); }

private:
    struct Entry {
        std::size_t start;
        float target;
        Input to_opponent;
        std::uint16_t count;
    };

    std::vector<Input> pool_;
    std::vector<Entry> entries_;
};

}  // namespace riposte::train
