// Internal: a table of weights with their AdamW optimiser state.
#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "eval/nnue/network.hpp"

namespace riposte::train {

/// One value for each hidden unit of a slice.
struct alignas(64) Row : std::array<float, 32> {
    void operator+=(const Row& other) { add(other, 1); }
    void operator-=(const Row& other) { add(other, -1); }
    void add(const Row& __restrict other, float scale) {
        for (std::size_t i = 0; i < size(); ++i) data()[i] += scale * other[i];
    }
};

inline constexpr int row_size = Row{}.size();

struct StepSettings {
    float rate;
    float decay;
};

struct Parameters {
    explicit Parameters(std::size_t rows)
        : values(rows), gradients(rows), first_moments(rows), second_moments(rows) {}

    /// Takes one AdamW step, and clears the gradients.
    void step(StepSettings settings) {
        for (std::size_t row = 0; row < values.size(); ++row) {
            step(settings, values[row], gradients[row], first_moments[row], second_moments[row]);
        }
    }

    std::vector<Row> values;
    std::vector<Row> gradients;
    std::vector<Row> first_moments;
    std::vector<Row> second_moments;

private:
    static void step(StepSettings settings, Row& __restrict values, Row& __restrict gradients,
                     Row& __restrict first_moments, Row& __restrict second_moments) {
        constexpr float bound = float{Network::max_output_weight} / Network::output_scale;
        for (int i = 0; i < row_size; ++i) {
            // The small term keeps the moments of unused weights from becoming denormal, which is
            // slow.
            const float gradient = gradients[i] + 1e-12F;
            gradients[i] = 0;
            first_moments[i] = 0.9F * first_moments[i] + 0.1F * gradient;
            second_moments[i] = 0.999F * second_moments[i] + 0.001F * gradient * gradient;
            // A large epsilon keeps rare inputs from taking big steps on little evidence.
            const float change = first_moments[i] / (std::sqrt(second_moments[i]) + 0.03F) +
                                 settings.decay * values[i];
            const float value = values[i] - settings.rate * change;
            values[i] = value < -bound ? -bound : value > bound ? bound : value;
        }
    }
};

}  // namespace riposte::train
