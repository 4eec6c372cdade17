// Internal: a table of weights with the state of their optimiser, AdamW.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace riposte::train {

struct Parameters {
    explicit Parameters(std::size_t size)
        : values(size), gradients(size), mean(size), square(size) {}

    /// Takes one step down the gradients, and clears them.
    void step(float rate, float decay, float bound) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            // The small term keeps the moments of unused weights from turning denormal and slow.
            const float gradient = gradients[i] + 1e-12F;
            mean[i] = 0.9F * mean[i] + 0.1F * gradient;
            square[i] = 0.999F * square[i] + 0.001F * gradient * gradient;
            // A large epsilon keeps rare inputs from taking big steps on little evidence.
            const float change = mean[i] / (std::sqrt(square[i]) + 0.03F) + decay * values[i];
            const float value = values[i] - rate * change;
            values[i] = value < -bound ? -bound : value > bound ? bound : value;
        }
        std::fill(gradients.begin(), gradients.end(), 0.0F);
    }

    std::vector<float> values;
    std::vector<float> gradients;
    std::vector<float> mean;
    std::vector<float> square;
};

}  // namespace riposte::train
