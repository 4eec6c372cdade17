// Internal: the floating-point network that is being trained.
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
    /// Takes one optimiser step, with the learning rates scaled. Returns the loss before the step.
    double train_step(std::span<const Sequence> sequences, float rate_scale);

    Network quantised() const;

private:
    Family family_;
    const TrainingSettings& settings_;
    Factorization factorization_;
    /// The slices of the starting network come first.
    std::vector<Slice> slices_;
    std::size_t pretrained_slices_;
    /// One row, indexed by output bucket.
    Parameters output_biases_{1};

    /// For the last batch: each slice's outputs, and the gradient of the loss for each summed
    /// output.
    std::vector<std::vector<float>> outputs_;
    std::vector<float> output_gradients_;
};

}  // namespace riposte::train
