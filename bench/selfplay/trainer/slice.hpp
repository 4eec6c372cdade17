// Internal: some of a network's hidden units in floating point, with all weights into and out of
// them.
//
// Slices meet only in the sum of their outputs, so threads train them side by side, and the result
// does not depend on how many threads there are.
#pragma once

#include "bench/selfplay/trainer/parameters.hpp"
#include "bench/selfplay/trainer/samples.hpp"
#include "bench/selfplay/trainer/wiring.hpp"
#include "movegen/support/random.hpp"

namespace riposte::train {

class Slice {
public:
    /// With random weights, of which those for the output are at most `output_size`.
    Slice(const Wiring& wiring, double output_size, Random& random);
    /// Goes on from a slice of a network. Its input weights decay towards that network's and not to
    /// nothing, so what the new games say nothing about is kept.
    Slice(const Wiring& wiring, const Network& start, int index);

    /// Writes its share of the output for each sample of the runs.
    void find_outputs(std::span<const Run> runs, float* outputs) const;
    /// One step. `slopes` are those of the loss along each sample's output.
    void learn(std::span<const Run> runs, const float* slopes, Pace pace, bool is_for_traits_only);

    void quantise_into(Network& network, int index) const;

private:
    /// As White sees it, and as Black does.
    using Sides = std::array<Row, 2>;
    /// For each sample of a run.
    using Units = std::array<Sides, Run::max_length>;

    explicit Slice(const Wiring& wiring);

    void find_units(const Run& run, Units& units) const;
    void add_gradients(const Run& run, const Units& units, const float* slopes);
    void pass_gradients_to_factors(bool is_for_traits_only);
    /// An input's weights are the sum of its first ones and of its factors.
    void sum_input_weights();

    const Wiring* wiring_;
    Parameters factors_;
    Parameters biases_{1};
    /// By stage: for the actor's units, and for the opponent's.
    Parameters outputs_{std::size_t{2} * Network::stages};
    std::vector<Row> first_input_weights_;
    std::vector<Row> input_weights_;
    std::vector<Row> input_gradients_;
};

}  // namespace riposte::train
