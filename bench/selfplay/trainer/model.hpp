// Internal: a network in floating point, as it is trained.
#pragma once

#include "bench/selfplay/trainer/settings.hpp"
#include "bench/selfplay/trainer/slice.hpp"

namespace riposte::train {

class Model {
public:
    Model(Family family, const TrainingSettings& settings, Random& random);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    /// The sum of the squared errors.
    double loss(std::span<const Sequence> sequences);
    /// One step, at a share of the schedule's rates. Returns `errors` before it.
    double train_step(std::span<const Sequence> sequences, float rate_scale);

    Network quantised() const;

private:
    Family family_;
    const TrainingSettings& settings_;
    Factorization factorization_;
    /// First those of the network that it goes on from.
    std::vector<Slice> slices_;
    std::size_t pretrained_slices_;
    /// One row, by stage.
    Parameters output_biases_{1};

    /// For the last runs: each slice's outputs, and the slope of the loss along their sum.
    std::vector<std::vector<float>> outputs_;
    std::vector<float> output_gradients_;
};

}  // namespace riposte::train
