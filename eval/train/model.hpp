// Internal: a network in floating point, as it is trained.
#pragma once

#include "eval/network/network.hpp"
#include "eval/train/parameters.hpp"
#include "eval/train/samples.hpp"
#include "movegen/support/random.hpp"

namespace riposte::train {

class Model {
public:
    Model(Family family, int width, Random& random);

    /// One step on a batch. Returns the sum of its squared errors.
    double learn(const Samples& samples, std::size_t first, std::size_t count, float rate,
                 float decay);
    /// The mean squared error.
    double loss(const Samples& samples);

    Network quantised() const;

private:
    /// Returns the squared error, and adds to the gradients if it `learns`.
    float run(const Sample& sample, bool learns);
    void step(float rate, float decay);
    /// An input's weights are the sum of its own and those that it shares.
    void sum_input_weights();

    Family family_;
    std::size_t width_;
    /// For each input: its own row of `factors_`, and the rows that it shares.
    std::vector<std::vector<std::size_t>> factor_rows_;
    Parameters factors_;
    Parameters biases_;
    /// The output weights, and last their bias.
    Parameters outputs_;
    std::vector<float> input_weights_;
    std::vector<float> input_gradients_;
};

}  // namespace riposte::train
