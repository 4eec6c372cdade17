#include "bench/selfplay/trainer/model.hpp"

#include "eval/parallel.hpp"

namespace riposte::train {
namespace {

constexpr float output_bias_unit = Network::hidden_unit * Network::output_unit;

}  // namespace

Model::Model(Family family, const Schedule& schedule, Random& random)
    : family_(family),
      schedule_(schedule),
      wiring_(family, schedule.recipes),
      kept_slices_(schedule.start ? schedule.start->width() / row_size : 0) {
    const Network* const start = schedule.start.get();
    while (slices_.size() < kept_slices_) slices_.emplace_back(wiring_, *start, slices_.size());
    // Units that widen a network start with no say, so that it first plays as before.
    while (std::ssize(slices_) < Network(family, schedule.width).width() / row_size) {
        slices_.emplace_back(wiring_, start != nullptr ? 0 : 0.1, random);
    }
    for (int stage = 0; start != nullptr && stage < Network::stages; ++stage) {
        output_biases_.values[0][stage] =
            static_cast<float>(start->output_biases[stage]) / output_bias_unit;
    }
    outputs_.resize(slices_.size());
}

double Model::errors(std::span<const Run> runs) {
    for_each_in_parallel(schedule_.threads, slices_.size(), [&](std::size_t slice) {
        outputs_[slice].resize(runs.size() * Run::max_length);
        slices_[slice].find_outputs(runs, outputs_[slice].data());
    });
    double sum = 0;
    slopes_.clear();
    for (const Run& run : runs) {
        for (const Sample& sample : run.samples) {
            float logit = output_biases_.values[0][sample.stage];
            for (const std::vector<float>& share : outputs_) logit += share[slopes_.size()];
            const float prediction = 1 / (1 + std::exp(-logit));
            const float error = prediction - sample.target;
            sum += error * error;
            slopes_.push_back(error * prediction * (1 - prediction));
        }
    }
    return sum;
}

double Model::learn(std::span<const Run> runs, float rate_share) {
    const double sum = errors(runs);
    const auto rate_of = [&](std::size_t slice) {
        return rate_share * (slice < kept_slices_ ? schedule_.kept_rate : schedule_.fresh_rate);
    };
    for_each_in_parallel(schedule_.threads, slices_.size(), [&](std::size_t slice) {
        slices_[slice].learn(runs, slopes_.data(), {rate_of(slice), schedule_.weight_decay},
                             schedule_.is_for_new_pieces_only);
    });
    if (schedule_.is_for_new_pieces_only) return sum;
    const float* slope = slopes_.data();
    for (const Run& run : runs) {
        for (const Sample& sample : run.samples) {
            output_biases_.gradients[0][sample.stage] += *slope++;
        }
    }
    output_biases_.step({rate_of(0), 0});
    return sum;
}

Network Model::quantised() const {
    const auto slice_count = static_cast<int>(slices_.size());
    Network network(family_, slice_count * row_size);
    for (int slice = 0; slice < slice_count; ++slice) slices_[slice].quantise_into(network, slice);
    for (int stage = 0; stage < Network::stages; ++stage) {
        network.output_biases[stage] = static_cast<std::int32_t>(
            std::lround(output_biases_.values[0][stage] * output_bias_unit));
    }
    network.derive_shifts();
    return network;
}

}  // namespace riposte::train
