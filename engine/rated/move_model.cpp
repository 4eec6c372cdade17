#include "engine/rated/move_model.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace riposte::rated {
namespace {

double logit_of(const Features& features, Weights weights) {
    std::vector<float> inputs(features.begin(), features.end());
    for (std::size_t layer = 1; layer < layer_widths.size(); ++layer) {
        assert(weights.size() >= layer_widths[layer] * (inputs.size() + 1));
        std::vector<float> outputs(layer_widths[layer]);
        for (float& output : outputs) {
            const float bias = weights[inputs.size()];
            output = std::inner_product(inputs.begin(), inputs.end(), weights.begin(), bias);
            if (layer + 1 < layer_widths.size()) output = std::max(output, 0.F);
            weights = weights.subspan(inputs.size() + 1);
        }
        inputs = std::move(outputs);
    }
    assert(weights.empty());
    return inputs.front();
}

std::vector<double> softmax(std::vector<double> logits) {
    const double largest = std::ranges::max(logits);
    for (double& value : logits) value = std::exp(value - largest);
    const double total = std::accumulate(logits.begin(), logits.end(), 0.0);
    for (double& value : logits) value /= total;
    return logits;
}

}  // namespace

Weights built_in_weights() {
    static const std::vector<float> weights = {
#include "engine/rated/weights.inc"
    };
    return weights;
}

std::vector<double> move_probabilities(const std::vector<DescribedMove>& moves, Weights weights) {
    std::vector<double> logits;
    logits.reserve(moves.size());
    for (const DescribedMove& move : moves) {
        logits.push_back(logit_of(move.features, weights) + std::log(move.weight));
    }
    return softmax(std::move(logits));
}

}  // namespace riposte::rated
