// Internal: a network in floating point, as it is trained.
#pragma once

#include "bench/selfplay/trainer/schedule.hpp"
#include "bench/selfplay/trainer/slice.hpp"

namespace riposte::train {

class Model {
public:
    Model(Family family, const Schedule& schedule, Random& random);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    /// The sum of the squared errors.
    double errors(std::span<const Run> runs);
    /// One step, at a share of the schedule's rates. Returns `errors` before it.
    double learn(std::span<const Run> runs, float rate_share);

    Network quantised() const;

private:
    Family family_;
    const Schedule& schedule_;
    Wiring wiring_;
    /// First those of the network that it goes on from.
    std::vector<Slice> slices_;
    std::size_t kept_slices_;
    /// One row, by stage.
    Parameters output_biases_{1};

    /// For the last runs: each slice's outputs, and the slope of the loss along their sum.
    std::vector<std::vector<float>> outputs_;
    std::vector<float> slopes_;
};

}  // namespace riposte::train
