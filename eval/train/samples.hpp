// Internal: positions to learn from, held compactly in memory.
//
// They come in short runs from one game, each stored as its changes from the one before. That takes
// a quarter of the memory, and the trainer has a quarter as many rows of weights to visit.
#pragma once

#include <span>
#include <vector>

#include "eval/network/inputs.hpp"

namespace riposte::train {

struct LabelledScene {
    Scene scene;
    Color actor;
    /// The actor's expected points, from 0 to 1.
    float target;
};

struct Sample {
    float target;
    Color actor;
    std::uint8_t stage;
    /// How many of its run's changes are its own: first those added, then those removed.
    std::uint8_t added;
    std::uint8_t removed;
};

struct Run {
    /// Longer runs would leave a batch with too few games.
    static constexpr std::size_t max_length = 8;

    std::span<const Sample> samples;
    std::span<const Input> changes;
    std::array<Input, 2> viewpoints;
};

class Samples {
public:
    /// Takes the positions of one game, in order or in reverse.
    void add_game(std::span<const LabelledScene> positions);

    std::size_t size() const { return samples_.size(); }
    std::size_t run_count() const { return runs_.size(); }
    Run run(std::size_t index) const {
        const Extent& run = runs_[index];
        return {{&samples_[run.first_sample], run.samples},
                {&changes_[run.first_change], run.changes},
                run.viewpoints};
    }
    void swap_runs(std::size_t a, std::size_t b) { std::swap(runs_[a], runs_[b]); }

private:
    struct Extent {
        std::size_t first_sample;
        std::size_t first_change;
        std::array<Input, 2> viewpoints;
        std::uint16_t samples = 0;
        std::uint16_t changes = 0;
    };

    std::vector<Sample> samples_;
    std::vector<Input> changes_;
    std::vector<Extent> runs_;
};

}  // namespace riposte::train
