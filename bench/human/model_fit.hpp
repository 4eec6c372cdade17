// Internal: fits the weights of the human move model, by maximum likelihood.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "bench/human/samples.hpp"

namespace riposte::human {

/// How well a model predicts the moves of some samples.
struct Accuracy {
    /// The mean of -ln(probability) of the move that was played.
    double log_loss = 0;
    /// The share of samples in which that was the likeliest move.
    double top_move_share = 0;
};

struct EpochReport {
    int epoch;
    Accuracy training;
    Accuracy held_out;
};

/// Returns the weights in the order of `rated::Weights`. Neither set of samples may be empty.
std::vector<float> fit_model(const std::vector<Sample>& training,
                             const std::vector<Sample>& held_out, int epochs,
                             const std::function<void(const EpochReport&)>& on_epoch);

}  // namespace riposte::human
