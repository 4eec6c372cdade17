// Internal: some of a network's hidden units in floating point, with all weights into and out of
// them.
//
// Slices meet only in the sum of their outputs, so threads train them side by side, and the result
// does not depend on how many threads there are.
#pragma once

#include "bench/selfplay/trainer/factorization.hpp"
#include "bench/selfplay/trainer/parameters.hpp"
#include "bench/selfplay/trainer/samples.hpp"
#include "movegen/support/random.hpp"

namespace riposte::train {

class Slice {
public:
    /// With random weights, of which those for the output are at most `output_size`.
    Slice(const Factorization& factorization, double output_size, Random& random);
    /// Goes on from a slice of a network. Its input weights decay towards that network's and not to
    /// nothing, so what the new games say nothing about is kept.
    Slice(const Factorization& factorization, const Network& start, int index);

    /// Writes its share of the output for each sample of the runs.
    void forward(std::span<const Sequence> sequences, float* outputs) const;
    /// One step. `slopes` are those of the loss along each sample's output.
    void train_step(std::span<const Sequence> sequences, const float* output_gradients,
                    StepSettings settings, bool is_for_traits_only);

    void quantise_into(Network& network, int index) const;

private:
    /// As White sees it, and as Black does.
    using Perspectives = std::array<Row, 2>;
    /// For each sample of a run.
    using Activations = std::array<Perspectives, Sequence::max_length>;

    explicit Slice(const Factorization& factorization);

    void compute_activations(const Sequence& sequence, Activations& activations) const;
    void add_gradients(const Sequence& sequence, const Activations& activations,
                       const float* output_gradients);
    void pass_gradients_to_factors(bool is_for_traits_only);
    /// An input's weights are the sum of its first ones and of its factors.
    void sum_input_weights();

    const Factorization* factorization_;
    Parameters factors_;
    Parameters biases_{1};
    /// By stage: for the actor's units, and for the opponent's.
    Parameters outputs_{std::size_t{2} * Network::stages};
    std::vector<Row> base_input_weights_;
    std::vector<Row> input_weights_;
    std::vector<Row> input_gradients_;
};

}  // namespace riposte::train
