// Internal: the loop of a network, built for each level of vectors.
//
// It is integer arithmetic that wraps round, so all levels agree exactly.
#pragma once

#include "eval/nnue/network.hpp"
#include "movegen/board/cpu.hpp"

namespace riposte {

/// A scene, and its hidden layer before the activation.
struct Accumulator {
    Scene scene;
    /// White's half, and then Black's.
    std::vector<Network::Block> sums;
};

struct KernelArguments {
    const Scene& scene;
    Color actor;
    /// The output weights of its stage.
    const Network::Block* outputs;
    /// The first must be of an empty board.
    std::span<Accumulator> stack;
};

/// Turns the last snapshot into one of the scene, starting from the closer of the last two, or else
/// from the first. Then clips and squares the sums, and adds them up by their output weights.
using Kernel = std::uint32_t (*)(const Network& network, const KernelArguments& arguments);

/// `level` must be no higher than the best.
Kernel kernel_for(VectorLevel level);

}  // namespace riposte
