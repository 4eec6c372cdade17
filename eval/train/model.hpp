// Internal: a network in floating point, as it is trained.
#pragma once

#include "eval/network/network.hpp"
#include "eval/train/parameters.hpp"
#include "eval/train/samples.hpp"
#include "movegen/support/random.hpp"

namespace riposte::train {

class Model {
public:
    /// With random weights.
    Model(Family family, int width, Random& random);
    /// Goes on from a network. Its input weights decay towards that network's and not to nothing,
    /// so what the new games say nothing about is kept.
    explicit Model(const Network& start);

    /// Adds inputs after the network's own. What they learn goes to their parts.
    void compose(std::vector<Recipe> recipes);
    void freeze_all_but_traits() { is_frozen_ = true; }

    /// One step on a batch of runs. Returns the sum of its squared errors.
    double learn(const Samples& samples, std::size_t first, std::size_t count, float rate,
                 float decay);
    /// The mean squared error.
    double loss(const Samples& samples);

    Network quantised() const;

private:
    /// For each sample of a run: the hidden units as White sees it, and then as Black does.
    using Units = std::array<std::array<float, 2 * Network::max_width>, Run::max_length>;
    /// For each sample of a run.
    using Values = std::array<float, Run::max_length>;

    Model(Family family, int width);

    /// Returns the sum of the squared errors, and adds to the gradients if it `learns`.
    float fit(const Run& run, bool learns);
    void find_units(const Run& run, Units& units) const;
    float predict(const Sample& sample, const float* units) const;
    /// `slopes` are those of the loss along each sample's output.
    void add_gradients(const Run& run, const Units& units, const Values& slopes);
    /// Where the output weights for one side's units start.
    std::size_t first_output(const Sample& sample, Color side) const;
    void step(float rate, float decay);
    /// An input's weights are the sum of its first ones, its own and those that it shares.
    void sum_input_weights();

    Family family_;
    std::size_t width_;
    /// For each input: its own row of `factors_`, and the rows that it shares.
    std::vector<std::vector<std::size_t>> factor_rows_;
    /// The inputs that only recipes use start here.
    std::size_t first_trait_;
    std::vector<Recipe> recipes_;
    bool is_frozen_ = false;
    Parameters factors_;
    Parameters biases_;
    /// By stage.
    Parameters outputs_;
    Parameters output_biases_;
    std::vector<float> first_input_weights_;
    std::vector<float> input_weights_;
    std::vector<float> input_gradients_;
};

}  // namespace riposte::train
