// Internal: a group of hidden units in floating point, with their input and output weights.
//
// Slices interact only through the sum of their outputs. Threads therefore train them
// independently, and the result does not depend on the number of threads.
#pragma once

#include "bench/selfplay/trainer/factorization.hpp"
#include "bench/selfplay/trainer/parameters.hpp"
#include "bench/selfplay/trainer/samples.hpp"
#include "movegen/support/random.hpp"

namespace riposte::train {

class Slice {
public:
    /// Starts from random weights. The output weights are at most `output_size` in magnitude.
    Slice(const Factorization& factorization, double output_size, Random& random);
    /// Starts from a slice of a network. The input weights decay towards that network's instead of
    /// zero, which keeps whatever the new games do not cover.
    Slice(const Factorization& factorization, const Network& start, int index);

    /// Writes this slice's part of the output for each sample.
    void forward(std::span<const Sequence> sequences, float* outputs) const;
    /// Takes one optimiser step, given the gradient of the loss for each sample's output.
    void train_step(std::span<const Sequence> sequences, const float* output_gradients,
                    StepSettings settings, bool is_for_attributes_only);

    void quantise_into(Network& network, int index) const;

private:
    /// From White's perspective and from Black's.
    using Perspectives = std::array<Row, 2>;
    /// One entry for each sample of a sequence.
    using Activations = std::array<Perspectives, Sequence::max_length>;

    explicit Slice(const Factorization& factorization);

    void compute_activations(const Sequence& sequence, Activations& activations) const;
    void add_gradients(const Sequence& sequence, const Activations& activations,
                       const float* output_gradients);
    void pass_gradients_to_factors(bool is_for_attributes_only);
    /// An input's weights are its base weights plus its factors.
    void sum_input_weights();

    const Factorization* factorization_;
    Parameters factors_;
    Parameters biases_{1};
    /// For each output bucket, a row for the actor's units and a row for the opponent's.
    Parameters outputs_{std::size_t{2} * Network::output_buckets};
    std::vector<Row> base_input_weights_;
    std::vector<Row> input_weights_;
    std::vector<Row> input_gradients_;
};

}  // namespace riposte::train
