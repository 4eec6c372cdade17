// Internal: fits a network to samples.
#pragma once

#include <functional>

#include "eval/network/network.hpp"
#include "eval/train/samples.hpp"

namespace riposte::train {

struct Schedule {
    /// The network to go on from, which then decides the width. It must be of the same family.
    NetworkPtr start = nullptr;
    int width = 128;
    int epochs = 12;
    float learning_rate = 0.005F;
    float weight_decay = 0.3F;
    std::uint64_t seed = 1;
    /// Learns nothing but what new pieces need, so that the others play exactly as in `start`.
    bool is_for_new_pieces_only = false;
    /// For the samples' inputs beyond the network's own.
    std::vector<Recipe> recipes = {};
};

/// Losses are mean squared errors in expected points. Epoch 0 is a `start` before any training.
struct EpochReport {
    int epoch;
    double training_loss;
    double validation_loss;
};

/// The same samples and schedule give the same network. Neither set may be empty.
Network train_network(Family family, Samples training, const Samples& validation,
                      const Schedule& schedule,
                      const std::function<void(const EpochReport&)>& on_epoch);

}  // namespace riposte::train
