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

void add_share(float* __restrict to, const float* __restrict from, float share, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) to[i] += share * from[i];
}

void subtract_row(float* __restrict to, const float* __restrict from, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) to[i] -= from[i];
}

void quantise(const float* values, int unit, std::vector<Network::Block>& blocks) {
    for (Network::Block& block : blocks) {
        for (std::int16_t& value : block.values) {
            value = static_cast<std::int16_t>(std::lround(*values++ * static_cast<float>(unit)));
        }
    }
}

void dequantise(const std::vector<Network::Block>& blocks, int unit, float* values) {
    for (const Network::Block& block : blocks) {
        for (const std::int16_t value : block.values) {
            *values++ = static_cast<float>(value) / static_cast<float>(unit);
        }
    }
}

template <class Function>
auto on_best_cpu(Function function) {
    return with_cpu(best_cpu_level(), [&]<class Cpu>(Cpu) { return Cpu::run(function); });
}

}  // namespace

Model::Model(Family family, int width)
    : family_(family),
      width_(Network(family, width).width()),
      factor_rows_(factor_rows_of(input_layout(family))),
      first_trait_(inputs_per_type *
                   std::ranges::count(input_layout(family), false, &Kinship::is_for_new_pieces)),
      factors_(count_rows(factor_rows_) * width_),
      biases_(width_),
      outputs_(2 * width_ * Network::stages),
      output_biases_(Network::stages),
      first_input_weights_(factor_rows_.size() * width_),
      input_weights_(first_input_weights_.size()),
      input_gradients_(first_input_weights_.size()) {}

Model::Model(Family family, int width, Random& random) : Model(family, width) {
    const auto noise = [&](double size) {
        return static_cast<float>((2 * random.unit() - 1) * size);
    };
    for (float& value : factors_.values) value = noise(0.02);
    // Games with no new piece would leave the noise in these.
    for (std::size_t input = first_trait_; input < factor_rows_.size(); ++input) {
        for (const std::size_t row : factor_rows_[input]) {
            std::fill_n(&factors_.values[row * width_], width_, 0.0F);
        }
    }
    for (float& value : biases_.values) value = 0.25F;
    // All stages start alike, so that they agree on what each unit is for.
    for (std::size_t i = 0; i < outputs_.values.size(); ++i) {
        outputs_.values[i] = i < 2 * width_ ? noise(0.1) : outputs_.values[i - 2 * width_];
    }
    sum_input_weights();
}

Model::Model(const Network& start) : Model(start.family, start.width()) {
    dequantise(start.input_weights, Network::hidden_unit, first_input_weights_.data());
    dequantise(start.biases, Network::hidden_unit, biases_.values.data());
    dequantise(start.output_weights, Network::output_unit, outputs_.values.data());
    for (int stage = 0; stage < Network::stages; ++stage) {
        output_biases_.values[stage] = static_cast<float>(start.output_biases[stage]) /
                                       (Network::hidden_unit * Network::output_unit);
    }
    sum_input_weights();
}

void Model::compose(std::vector<Recipe> recipes) {
    recipes_ = std::move(recipes);
    input_weights_.resize((factor_rows_.size() + recipes_.size()) * width_);
    input_gradients_.resize(input_weights_.size());
    sum_input_weights();
}

std::size_t Model::first_output(const Sample& sample, Color side) const {
    return (2 * sample.stage + (side == sample.actor ? 0 : 1)) * width_;
}

void Model::find_units(const Run& run, Units& units) const {
    for (const Color side : colors) {
        for (std::size_t column = 0; column < width_; column += chunk) {
            const Input* change = run.changes.data();
            const auto next_row = [&] {
                return &input_weights_[(*change++ ^ run.viewpoints[side]) * width_ + column];
            };
            Chunk sums;
            std::copy_n(&biases_.values[column], chunk, sums.begin());
            for (std::size_t at = 0; at < run.samples.size(); ++at) {
                const Sample& sample = run.samples[at];
                for (int i = 0; i < sample.added; ++i) add_row(sums.data(), next_row(), chunk);
                for (int i = 0; i < sample.removed; ++i)
                    subtract_row(sums.data(), next_row(), chunk);
                for (std::size_t i = 0; i < chunk; ++i) {
                    const float floored = sums[i] > 0 ? sums[i] : 0;
                    units[at][side * width_ + column + i] = floored < 1 ? floored : 1;
                }
            }
        }
    }
}

float Model::predict(const Sample& sample, const float* units) const {
    // Summed lane by lane, which vectorises without changing the order of additions.
    Chunk terms{};
    for (const Color side : colors) {
        const float* weights = &outputs_.values[first_output(sample, side)];
        for (std::size_t column = 0; column < width_; column += chunk) {
            for (std::size_t i = 0; i < chunk; ++i) terms[i] += units[i] * units[i] * weights[i];
            units += chunk;
            weights += chunk;
        }
    }
    for (std::size_t half = chunk / 2; half > 0; half /= 2) add_row(&terms[0], &terms[half], half);
    return 1 / (1 + std::exp(-(terms[0] + output_biases_.values[sample.stage])));
}

// Backwards through the run, since a change holds for its own sample and for all later ones.
void Model::add_gradients(const Run& run, const Units& units, const Values& slopes) {
    for (const Color side : colors) {
        for (std::size_t column = 0; column < width_; column += chunk) {
            const Input* change = run.changes.data() + run.changes.size();
            const auto previous_row = [&] {
                return &input_gradients_[(*--change ^ run.viewpoints[side]) * width_ + column];
            };
            Chunk later{};
            for (std::size_t at = run.samples.size(); at-- > 0;) {
                const Sample& sample = run.samples[at];
                const std::size_t output = first_output(sample, side) + column;
                Chunk terms;
                for (std::size_t i = 0; i < chunk; ++i) {
                    const float unit = units[at][side * width_ + column + i];
                    terms[i] = slopes[at] * unit * unit;
                    later[i] +=
                        2 * slopes[at] * outputs_.values[output + i] * (unit < 1 ? unit : 0);
                }
                add_row(&outputs_.gradients[output], terms.data(), chunk);
                for (int i = 0; i < sample.removed; ++i)
                    subtract_row(previous_row(), later.data(), chunk);
                for (int i = 0; i < sample.added; ++i) add_row(previous_row(), later.data(), chunk);
            }
            add_row(&biases_.gradients[column], later.data(), chunk);
        }
    }
}

float Model::fit(const Run& run, bool learns) {
    alignas(32) Units units;
    find_units(run, units);
    Values slopes{};
    float squared_errors = 0;
    for (std::size_t at = 0; at < run.samples.size(); ++at) {
        const Sample& sample = run.samples[at];
        const float prediction = predict(sample, units[at].data());
        const float error = prediction - sample.target;
        squared_errors += error * error;
        slopes[at] = error * prediction * (1 - prediction);
        if (learns) output_biases_.gradients[sample.stage] += slopes[at];
    }
    if (learns) add_gradients(run, units, slopes);
    return squared_errors;
}

void Model::sum_input_weights() {
    std::fill(std::ranges::copy(first_input_weights_, input_weights_.begin()).out,
              input_weights_.end(), 0.0F);
    for (std::size_t input = 0; input < factor_rows_.size(); ++input) {
        for (const std::size_t row : factor_rows_[input]) {
            add_row(&input_weights_[input * width_], &factors_.values[row * width_], width_);
        }
    }
    for (std::size_t i = 0; i < recipes_.size(); ++i) {
        float* const composed = &input_weights_[(factor_rows_.size() + i) * width_];
        for (const auto [input, amount] : recipes_[i]) {
            add_share(composed, &input_weights_[input * width_], amount, width_);
        }
    }
}

void Model::step(float rate, float decay) {
    for (std::size_t i = 0; i < recipes_.size(); ++i) {
        const float* const composed = &input_gradients_[(factor_rows_.size() + i) * width_];
        // Most of these inputs are in no position of a batch.
        if (std::all_of(composed, composed + width_, std::logical_not())) continue;
        for (const auto [input, amount] : recipes_[i]) {
            add_share(&input_gradients_[input * width_], composed, amount, width_);
        }
    }
    for (std::size_t input = is_frozen_ ? first_trait_ : 0; input < factor_rows_.size(); ++input) {
        for (const std::size_t row : factor_rows_[input]) {
            add_row(&factors_.gradients[row * width_], &input_gradients_[input * width_], width_);
        }
    }
    std::fill(input_gradients_.begin(), input_gradients_.end(), 0.0F);
    factors_.step(rate, decay, max_weight);
    for (Parameters* const rest : {&biases_, &outputs_, &output_biases_}) {
        if (!is_frozen_) rest->step(rate, 0, max_weight);
    }
    sum_input_weights();
}

double Model::learn(const Samples& samples, std::size_t first, std::size_t count, float rate,
                    float decay) {
    return on_best_cpu([&] {
        constexpr std::size_t look_ahead = 4;
        double sum = 0;
        for (std::size_t index = first; index < first + count; ++index) {
            const Run coming = samples.run(std::min(index + look_ahead, samples.run_count() - 1));
            __builtin_prefetch(&coming.samples.front());
            __builtin_prefetch(&coming.samples.back());
            __builtin_prefetch(&coming.changes.front());
            __builtin_prefetch(&coming.changes.back());
            sum += fit(samples.run(index), true);
        }
        step(rate, decay);
        return sum;
    });
}

double Model::loss(const Samples& samples) {
    return on_best_cpu([&] {
        double sum = 0;
        for (std::size_t i = 0; i < samples.run_count(); ++i) sum += fit(samples.run(i), false);
        return sum / static_cast<double>(samples.size());
    });
}

Network Model::quantised() const {
    Network network(family_, static_cast<int>(width_));
    quantise(input_weights_.data(), Network::hidden_unit, network.input_weights);
    quantise(biases_.values.data(), Network::hidden_unit, network.biases);
    quantise(outputs_.values.data(), Network::output_unit, network.output_weights);
    for (int stage = 0; stage < Network::stages; ++stage) {
        network.output_biases[stage] = static_cast<std::int32_t>(std::lround(
            output_biases_.values[stage] * Network::hidden_unit * Network::output_unit));
    }
    return network;
}

}  // namespace riposte::train
