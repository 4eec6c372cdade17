// Internal: how a network is to be trained.
#pragma once

#include "eval/nnue/network.hpp"

namespace riposte::train {

struct TrainingSettings {
    /// The network to go on from. It must be of the same family, and is never narrowed.
    NetworkPtr start = nullptr;
    int width = 128;
    int epochs = 12;
    /// The learning rate of units that start from random weights.
    float learning_rate = 0.005F;
    /// That of the units of `start`, which at the other would forget more than they learn.
    float fine_tuning_rate = 0.00015F;
    float weight_decay = 0.3F;
    std::uint64_t seed = 1;
    int threads = 1;
    /// Learns nothing but what new pieces need, so that the others play exactly as in `start`.
    bool is_for_new_pieces_only = false;
    /// For the samples' inputs beyond the network's own.
    std::vector<Recipe> recipes = {};
};

}  // namespace riposte::train
