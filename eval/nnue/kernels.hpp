// Internal: the NNUE inference loop, compiled for each SIMD level.
//
// It uses wrapping integer arithmetic, so all levels give the same result.
#pragma once

#include "eval/nnue/network.hpp"
#include "movegen/board/cpu.hpp"

namespace riposte {

/// A position's hidden layer before the activation, without its threat inputs.
struct Accumulator {
    IncrementalInputs active_inputs;
    /// White's half, and then Black's.
    Network::Blocks sums;
};

struct KernelArguments {
    const ActiveInputs& active_inputs;
    Color actor;
    /// The weights of the position's output bucket.
    const Network::Block* outputs;
    /// The first accumulator must be that of an empty board.
    std::span<Accumulator> stack;
};

/// Updates the top accumulator to the active inputs, applies SCReLU, and returns the dot product
/// with the output weights.
using Kernel = std::uint32_t (*)(const Network& network, const KernelArguments& arguments);

/// The CPU must support `level`.
Kernel kernel_for(VectorLevel level);

}  // namespace riposte
