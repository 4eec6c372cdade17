// Internal: the hyperparameters of a training run.
#pragma once

#include "eval/nnue/network.hpp"

namespace riposte::train {

struct TrainingSettings {
    /// The network to continue from. It must be of the same family, and no wider than `width`.
    NetworkPtr start = nullptr;
    int width = 128;
    int epochs = 12;
    /// For units that start from random weights.
    float learning_rate = 0.005F;
    /// The learning rate for the units of `start`. At the full rate they forget more than they
    /// learn.
    float fine_tuning_rate = 0.00015F;
    float weight_decay = 0.3F;
    std::uint64_t seed = 1;
    int threads = 1;
    /// Trains only the attributes, so that built-in pieces are evaluated exactly as in `start`.
    bool is_for_custom_pieces_only = false;
    /// How the inputs of custom pieces are composed.
    std::vector<Recipe> recipes = {};
};

}  // namespace riposte::train
