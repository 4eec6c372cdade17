#include "bench/selfplay/trainer/slice.hpp"

#include <utility>

#include "movegen/board/cpu.hpp"

namespace riposte::train {
namespace {

#ifdef __x86_64__
template <class Function>
[[RIPOSTE_ONE_BODY, RIPOSTE_AVX2]] void with_avx2(Function function) {
    function();
}
#endif

/// The loops in this file are element-wise, so every SIMD width gives the same result.
template <class Function>
void with_wide_vectors(Function function) {
#ifdef __x86_64__
    if (best_vector_level() != VectorLevel::portable) return with_avx2(function);
#endif
    function();
}

/// Calls `visit` with the floating-point and the quantised form of each weight of a slice.
template <class Rows, class Blocks, class Visit>
void for_each_weight_pair(Rows& rows, Blocks& blocks, int blocks_per_row, int slice, Visit visit) {
    const int first = slice * row_size;
    for (std::size_t row = 0; row < blocks.size() / blocks_per_row; ++row) {
        auto& block = blocks[row * blocks_per_row + first / Network::block_size];
        for (int i = 0; i < row_size; ++i) {
            visit(rows[row][i], block.values[first % Network::block_size + i]);
        }
    }
}

std::size_t output_row(const Sample& sample, Color side) {
    return 2 * sample.bucket + (side == sample.actor ? 0 : 1);
}

/// Sums in place and in a fixed order, so that the result is reproducible.
float horizontal_sum(Row& terms) {
#pragma GCC unroll 5
    for (int half = row_size / 2; half > 0; half /= 2) {
        for (int i = 0; i < half; ++i) terms[i] += terms[half + i];
    }
    return terms[0];
}

/// The sequences of a batch are scattered in memory.
void prefetch_after(const Sequence& sequence, std::span<const Sequence> sequences) {
    const Sequence& upcoming = *std::min(&sequence + 4, &sequences.back());
    __builtin_prefetch(&upcoming.samples.front());
    __builtin_prefetch(&upcoming.samples.back());
    __builtin_prefetch(&upcoming.changes.front());
    __builtin_prefetch(&upcoming.changes.back());
}

}  // namespace

Slice::Slice(const Factorization& factorization)
    : factorization_(&factorization),
      factors_(factorization.factor_count),
      base_input_weights_(factorization.stored_inputs()),
      input_weights_(factorization.all_inputs()),
      input_gradients_(factorization.all_inputs()) {}

Slice::Slice(const Factorization& factorization, double output_size, Random& random)
    : Slice(factorization) {
    const auto fill_with_noise = [&](Row& row, double size) {
        for (float& value : row) value = static_cast<float>((2 * random.unit() - 1) * size);
    };
    for (Row& row : factors_.values) fill_with_noise(row, 0.02);
    // Attributes start at 0, because games without a custom piece would never train the noise away.
    for (std::size_t input = 0; input < factorization.stored_inputs(); ++input) {
        if (!factorization.is_attribute[input]) continue;
        for (const std::size_t row : factorization.factors[input]) factors_.values[row] = {};
    }
    biases_.values[0].fill(0.25F);
    // All buckets start equal, so that they use each unit in the same way.
    for (std::size_t row = 0; row < outputs_.values.size(); ++row) {
        if (row < 2) fill_with_noise(outputs_.values[row], output_size);
        outputs_.values[row] = outputs_.values[row % 2];
    }
    sum_input_weights();
}

Slice::Slice(const Factorization& factorization, const Network& start, int index)
    : Slice(factorization) {
    const auto load = [&](std::vector<Row>& rows, const auto& blocks, float unit) {
        for_each_weight_pair(rows, blocks, start.blocks, index,
                             [unit](float& value, float stored) { value = stored / unit; });
    };
    load(base_input_weights_, start.input_weights, Network::hidden_scale);
    load(biases_.values, start.biases, Network::hidden_scale);
    load(outputs_.values, start.output_weights, Network::output_scale);
    sum_input_weights();
}

void Slice::quantise_into(Network& network, int index) const {
    const auto store = [&](const std::vector<Row>& rows, auto& blocks, float unit) {
        for_each_weight_pair(rows, blocks, network.blocks, index,
                             [unit](float value, auto& stored) {
                                 stored = static_cast<std::int16_t>(std::lround(value * unit));
                             });
    };
    store(input_weights_, network.input_weights, Network::hidden_scale);
    store(biases_.values, network.biases, Network::hidden_scale);
    store(outputs_.values, network.output_weights, Network::output_scale);
}

void Slice::compute_activations(const Sequence& sequence, Activations& activations) const {
    const Input* change = sequence.changes.data();
    Row for_white = biases_.values[0];
    Row for_black = for_white;
    const auto apply = [&](int count, float sign) {
        for (const Input* const end = change + count; change != end; ++change) {
            for_white.add(input_weights_[*change ^ sequence.orientation_masks[white]], sign);
            for_black.add(input_weights_[*change ^ sequence.orientation_masks[black]], sign);
        }
    };
    const auto clip = [](const Row& sums, Row& clipped) {
        for (int i = 0; i < row_size; ++i) {
            const float floored = sums[i] > 0 ? sums[i] : 0;
            clipped[i] = floored < 1 ? floored : 1;
        }
    };
    for (std::size_t at = 0; at < sequence.samples.size(); ++at) {
        apply(sequence.samples[at].added, 1);
        apply(sequence.samples[at].removed, -1);
        clip(for_white, activations[at][white]);
        clip(for_black, activations[at][black]);
    }
}

void Slice::forward(std::span<const Sequence> sequences, float* outputs) const {
    with_wide_vectors([&] {
        for (const Sequence& sequence : sequences) {
            prefetch_after(sequence, sequences);
            Activations activations;
            compute_activations(sequence, activations);
            for (std::size_t at = 0; at < sequence.samples.size(); ++at) {
                Row terms{};
                for (const Color side : colors) {
                    const Row& unit = activations[at][side];
                    const Row& weights = outputs_.values[output_row(sequence.samples[at], side)];
                    for (int i = 0; i < row_size; ++i) terms[i] += unit[i] * unit[i] * weights[i];
                }
                *outputs++ = horizontal_sum(terms);
            }
        }
    });
}

// Goes backwards, because a change affects its own sample and all later ones in the sequence.
void Slice::add_gradients(const Sequence& sequence, const Activations& activations,
                          const float* output_gradients) {
    const Input* change = sequence.changes.data() + sequence.changes.size();
    Row for_white{};
    Row for_black{};
    const auto apply = [&](int count, float sign) {
        for (const Input* const end = change - count; change != end; --change) {
            input_gradients_[change[-1] ^ sequence.orientation_masks[white]].add(for_white, sign);
            input_gradients_[change[-1] ^ sequence.orientation_masks[black]].add(for_black, sign);
        }
    };
    for (std::size_t at = sequence.samples.size(); at-- > 0;) {
        const Sample& sample = sequence.samples[at];
        const auto backpropagate = [&, gradient = output_gradients[at]](Color side, Row& later) {
            const std::size_t output = output_row(sample, side);
            const Row& weights = outputs_.values[output];
            Row squares;
            for (int i = 0; i < row_size; ++i) {
                const float unit = activations[at][side][i];
                squares[i] = unit * unit;
                later[i] += 2 * gradient * weights[i] * (unit < 1 ? unit : 0);
            }
            outputs_.gradients[output].add(squares, gradient);
        };
        backpropagate(white, for_white);
        backpropagate(black, for_black);
        apply(sample.removed, -1);
        apply(sample.added, 1);
    }
    biases_.gradients[0] += for_white;
    biases_.gradients[0] += for_black;
}

void Slice::pass_gradients_to_factors(bool is_for_attributes_only) {
    for (std::size_t i = 0; i < factorization_->recipes.size(); ++i) {
        const Row composed =
            std::exchange(input_gradients_[factorization_->stored_inputs() + i], {});
        // Most composed inputs do not occur in a given batch.
        if (composed == Row{}) continue;
        for (const auto [input, amount] : factorization_->recipes[i]) {
            input_gradients_[input].add(composed, amount);
        }
    }
    for (std::size_t input = 0; input < factorization_->stored_inputs(); ++input) {
        const Row gradient = std::exchange(input_gradients_[input], {});
        if (is_for_attributes_only && !factorization_->is_attribute[input]) continue;
        for (const std::size_t row : factorization_->factors[input])
            factors_.gradients[row] += gradient;
    }
}

void Slice::sum_input_weights() {
    for (std::size_t input = 0; input < factorization_->stored_inputs(); ++input) {
        Row sum = base_input_weights_[input];
        for (const std::size_t row : factorization_->factors[input]) sum += factors_.values[row];
        input_weights_[input] = sum;
    }
    for (std::size_t i = 0; i < factorization_->recipes.size(); ++i) {
        Row sum{};
        for (const auto [input, amount] : factorization_->recipes[i])
            sum.add(input_weights_[input], amount);
        input_weights_[factorization_->stored_inputs() + i] = sum;
    }
}

void Slice::train_step(std::span<const Sequence> sequences, const float* output_gradients,
                       StepSettings settings, bool is_for_attributes_only) {
    with_wide_vectors([&] {
        for (const Sequence& sequence : sequences) {
            prefetch_after(sequence, sequences);
            // Recomputing the activations is no slower than loading a whole batch of them from
            // memory.
            Activations activations;
            compute_activations(sequence, activations);
            add_gradients(sequence, activations, output_gradients);
            output_gradients += sequence.samples.size();
        }
        pass_gradients_to_factors(is_for_attributes_only);
        factors_.step(settings);
        if (!is_for_attributes_only) {
            biases_.step({settings.rate, 0});
            outputs_.step({settings.rate, 0});
        }
        sum_input_weights();
    });
}

}  // namespace riposte::train
