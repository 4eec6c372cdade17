// Internal: the training loop.
#pragma once

#include <functional>

#include "bench/selfplay/trainer/sample_store.hpp"
#include "bench/selfplay/trainer/settings.hpp"

namespace riposte::train {

/// Losses are mean squared errors in expected points. Epoch 0 reports the starting network.
struct EpochReport {
    int epoch;
    double training_loss;
    double validation_loss;
};

/// The same samples and settings give the same network on any number of threads. Neither store may
/// be empty.
Network train_network(Family family, const SampleStore& training, const SampleStore& validation,
                      const TrainingSettings& settings,
                      const std::function<void(const EpochReport&)>& on_epoch);

}  // namespace riposte::train
