#include "eval/train/model.hpp"

#include "eval/network/families.hpp"
#include "movegen/board/cpu.hpp"

namespace riposte::train {
namespace {

constexpr std::size_t chunk = Network::block_size;
using Chunk = std::array<float, chunk>;

constexpr float max_weight = static_cast<float>(Network::max_output_weight) / Network::output_unit;

std::vector<std::vector<std::size_t>> factor_rows_of(const InputLayout& layout) {
    const std::size_t first_worth = layout.size() * inputs_per_type;
    const std::size_t first_trait = first_worth + 2 * layout.size();
    std::vector<std::vector<std::size_t>> rows;
    for (std::size_t input = 0; input < first_worth; ++input) {
        const Kinship& kinship = layout[input / inputs_per_type];
        const std::size_t place = input % inputs_per_type;
        rows.push_back({input, first_worth + 2 * kinship.worth + place / 64});
        for (const std::size_t trait : Members<std::size_t>(kinship.traits)) {
            rows.back().push_back(first_trait + trait * inputs_per_type + place);
        }
    }
    return rows;
}

std::size_t count_rows(const std::vector<std::vector<std::size_t>>& rows) {
    std::size_t last = 0;
    for (const auto& shared : rows) last = std::max(last, shared.back());
    return last + 1;
}

void add_row(float* __restrict to, const float* __restrict from, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) to[i] += from[i];
}

void quantise(const float* values, int unit, std::vector<Network::Block>& blocks) {
    for (Network::Block& block : blocks) {
        for (std::int16_t& value : block.values) {
            value = static_cast<std::int16_t>(std::lround(*values++ * static_cast<float>(unit)));
        }
    }
}

template <class Function>
auto on_best_cpu(Function function) {
    return with_cpu(best_cpu_level(), [&]<class Cpu>(Cpu) { return Cpu::run(function); });
}

}  // namespace

Model::Model(Family family, int width, Random& random)
    : family_(family),
      width_(Network(family, width).width()),
      factor_rows_(factor_rows_of(input_layout(family))),
      factors_(count_rows(factor_rows_) * width_),
      biases_(width_),
      outputs_(2 * width_ + 1),
      input_weights_(factor_rows_.size() * width_),
      input_gradients_(input_weights_.size()) {
    const auto noise = [&](double size) {
        return static_cast<float>((2 * random.unit() - 1) * size);
    };
    for (float& value : factors_.values) value = noise(0.02);
    for (float& value : biases_.values) value = 0.25F;
    for (float& value : outputs_.values) value = noise(0.1);
    sum_input_weights();
}

float Model::run(const Sample& sample, bool learns) {
    const std::array<Input, 2> views = {0, sample.to_opponent};
    alignas(32) std::array<float, 2 * Network::max_width> units;
    // Summed lane by lane, which vectorises without changing the order of additions.
    Chunk terms{};
    for (std::size_t at = 0; at < 2 * width_; at += chunk) {
        const std::size_t column = at < width_ ? at : at - width_;
        const Input view = views[at < width_ ? 0 : 1];
        Chunk sums;
        std::copy_n(&biases_.values[column], chunk, sums.begin());
        for (const Input input : sample.inputs) {
            add_row(sums.data(), &input_weights_[(input ^ view) * width_ + column], chunk);
        }
        for (std::size_t i = 0; i < chunk; ++i) {
            const float floored = sums[i] > 0 ? sums[i] : 0;
            const float unit = floored < 1 ? floored : 1;
            units[at + i] = unit;
            terms[i] += unit * unit * outputs_.values[at + i];
        }
    }
    for (std::size_t half = chunk / 2; half > 0; half /= 2) add_row(&terms[0], &terms[half], half);
    const float prediction = 1 / (1 + std::exp(-(terms[0] + outputs_.values.back())));
    const float error = prediction - sample.target;
    if (!learns) return error * error;

    const float slope = error * prediction * (1 - prediction);
    outputs_.gradients.back() += slope;
    for (std::size_t at = 0; at < 2 * width_; at += chunk) {
        const std::size_t column = at < width_ ? at : at - width_;
        const Input view = views[at < width_ ? 0 : 1];
        Chunk slopes;
        for (std::size_t i = 0; i < chunk; ++i) {
            const float unit = units[at + i];
            terms[i] = slope * unit * unit;
            slopes[i] = 2 * slope * outputs_.values[at + i] * (unit < 1 ? unit : 0);
        }
        add_row(&outputs_.gradients[at], terms.data(), chunk);
        add_row(&biases_.gradients[column], slopes.data(), chunk);
        for (const Input input : sample.inputs) {
            add_row(&input_gradients_[(input ^ view) * width_ + column], slopes.data(), chunk);
        }
    }
    return error * error;
}

void Model::sum_input_weights() {
    std::fill(input_weights_.begin(), input_weights_.end(), 0.0F);
    for (std::size_t input = 0; input < factor_rows_.size(); ++input) {
        for (const std::size_t row : factor_rows_[input]) {
            add_row(&input_weights_[input * width_], &factors_.values[row * width_], width_);
        }
    }
}

void Model::step(float rate, float decay) {
    for (std::size_t input = 0; input < factor_rows_.size(); ++input) {
        for (const std::size_t row : factor_rows_[input]) {
            add_row(&factors_.gradients[row * width_], &input_gradients_[input * width_], width_);
        }
    }
    std::fill(input_gradients_.begin(), input_gradients_.end(), 0.0F);
    factors_.step(rate, decay, max_weight);
    biases_.step(rate, 0, max_weight);
    outputs_.step(rate, 0, max_weight);
    sum_input_weights();
}

double Model::learn(const Samples& samples, std::size_t first, std::size_t count, float rate,
                    float decay) {
    return on_best_cpu([&] {
        constexpr std::size_t look_ahead = 4;
        double sum = 0;
        for (std::size_t index = first; index < first + count; ++index) {
            const Sample coming = samples[std::min(index + look_ahead, samples.size() - 1)];
            __builtin_prefetch(&coming.inputs.front());
            __builtin_prefetch(&coming.inputs.back());
            sum += run(samples[index], true);
        }
        step(rate, decay);
        return sum;
    });
}

double Model::loss(const Samples& samples) {
    return on_best_cpu([&] {
        double sum = 0;
        for (std::size_t i = 0; i < samples.size(); ++i) sum += run(samples[i], false);
        return sum / static_cast<double>(samples.size());
    });
}

Network Model::quantised() const {
    Network network(family_, static_cast<int>(width_));
    quantise(input_weights_.data(), Network::hidden_unit, network.input_weights);
    quantise(biases_.values.data(), Network::hidden_unit, network.biases);
    quantise(outputs_.values.data(), Network::output_unit, network.output_weights);
    network.output_bias = static_cast<std::int32_t>(
        std::lround(outputs_.values.back() * Network::hidden_unit * Network::output_unit));
    return network;
}

}  // namespace riposte::train
