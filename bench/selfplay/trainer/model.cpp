#include "bench/selfplay/trainer/model.hpp"

#include "eval/parallel.hpp"

namespace riposte::train {
namespace {

constexpr float output_bias_unit = Network::hidden_scale * Network::output_scale;

}  // namespace

Model::Model(Family family, const TrainingSettings& settings, Random& random)
    : family_(family),
      settings_(settings),
      factorization_(family, settings.recipes),
      pretrained_slices_(settings.start ? settings.start->width() / row_size : 0) {
    const Network* const start = settings.start.get();
    while (slices_.size() < pretrained_slices_) {
        slices_.emplace_back(factorization_, *start, slices_.size());
    }
    // Added units start with output weights of 0, so that a widened network plays as before.
    while (std::ssize(slices_) < Network(family, settings.width).width() / row_size) {
        slices_.emplace_back(factorization_, start != nullptr ? 0 : 0.1, random);
    }
    for (int bucket = 0; start != nullptr && bucket < Network::output_buckets; ++bucket) {
        output_biases_.values[0][bucket] =
            static_cast<float>(start->output_biases[bucket]) / output_bias_unit;
    }
    outputs_.resize(slices_.size());
}

double Model::loss(std::span<const Sequence> sequences) {
    for_each_in_parallel(settings_.threads, slices_.size(), [&](std::size_t slice) {
        outputs_[slice].resize(sequences.size() * Sequence::max_length);
        slices_[slice].forward(sequences, outputs_[slice].data());
    });
    double sum = 0;
    output_gradients_.clear();
    for (const Sequence& sequence : sequences) {
        for (const Sample& sample : sequence.samples) {
            float logit = output_biases_.values[0][sample.bucket];
            for (const std::vector<float>& part : outputs_) {
                logit += part[output_gradients_.size()];
            }
            const float prediction = 1 / (1 + std::exp(-logit));
            const float error = prediction - sample.target;
            sum += error * error;
            output_gradients_.push_back(error * prediction * (1 - prediction));
        }
    }
    return sum;
}

double Model::train_step(std::span<const Sequence> sequences, float rate_scale) {
    const double sum = loss(sequences);
    const auto rate_of = [&](std::size_t slice) {
        return rate_scale *
               (slice < pretrained_slices_ ? settings_.fine_tuning_rate : settings_.learning_rate);
    };
    for_each_in_parallel(settings_.threads, slices_.size(), [&](std::size_t slice) {
        slices_[slice].train_step(sequences, output_gradients_.data(),
                                  {rate_of(slice), settings_.weight_decay},
                                  settings_.is_for_custom_pieces_only);
    });
    if (settings_.is_for_custom_pieces_only) return sum;
    const float* gradient = output_gradients_.data();
    for (const Sequence& sequence : sequences) {
        for (const Sample& sample : sequence.samples) {
            output_biases_.gradients[0][sample.bucket] += *gradient++;
        }
    }
    output_biases_.step({rate_of(0), 0});
    return sum;
}

Network Model::quantised() const {
    const auto slice_count = static_cast<int>(slices_.size());
    Network network(family_, slice_count * row_size);
    for (int slice = 0; slice < slice_count; ++slice) slices_[slice].quantise_into(network, slice);
    for (int bucket = 0; bucket < Network::output_buckets; ++bucket) {
        network.output_biases[bucket] = static_cast<std::int32_t>(
            std::lround(output_biases_.values[0][bucket] * output_bias_unit));
    }
    network.compute_feature_deltas();
    return network;
}

}  // namespace riposte::train
