// Internal: a table of weights with the state of their optimiser, AdamW.
#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "eval/nnue/network.hpp"

namespace riposte::train {

/// A number for each hidden unit of a slice.
struct alignas(64) Row : std::array<float, 32> {
    void operator+=(const Row& other) { add(other, 1); }
    void operator-=(const Row& other) { add(other, -1); }
    void add(const Row& __restrict other, float share) {
        for (std::size_t i = 0; i < size(); ++i) data()[i] += share * other[i];
    }
};

inline constexpr int row_size = Row{}.size();

struct Pace {
    float rate;
    float decay;
};

struct Parameters {
    explicit Parameters(std::size_t rows)
        : values(rows), gradients(rows), means(rows), squares(rows) {}

    /// Takes one step down the gradients, and clears them.
    void step(Pace pace) {
        for (std::size_t row = 0; row < values.size(); ++row) {
            step(pace, values[row], gradients[row], means[row], squares[row]);
        }
    }

    std::vector<Row> values;
    std::vector<Row> gradients;
    std::vector<Row> means;
    std::vector<Row> squares;

private:
    static void step(Pace pace, Row& __restrict values, Row& __restrict gradients,
                     Row& __restrict means, Row& __restrict squares) {
        constexpr float bound = float{Network::max_output_weight} / Network::output_unit;
        for (int i = 0; i < row_size; ++i) {
            // The small term keeps the moments of unused weights from turning denormal and slow.
            const float gradient = gradients[i] + 1e-12F;
            gradients[i] = 0;
            means[i] = 0.9F * means[i] + 0.1F * gradient;
            squares[i] = 0.999F * squares[i] + 0.001F * gradient * gradient;
            // A large epsilon keeps rare inputs from taking big steps on little evidence.
            const float change =
                means[i] / (std::sqrt(squares[i]) + 0.03F) + pace.decay * values[i];
            const float value = values[i] - pace.rate * change;
            values[i] = value < -bound ? -bound : value > bound ? bound : value;
        }
    }
};

}  // namespace riposte::train
