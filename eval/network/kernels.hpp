// Internal: the loop of a network, built for each level of vectors.
//
// It is integer arithmetic that wraps round, so all levels agree exactly.
#pragma once

#include "eval/network/changes.hpp"
#include "eval/network/network.hpp"
#include "movegen/board/cpu.hpp"

namespace riposte {

/// One side's half of the hidden layer.
struct Half {
    Input view;
    /// Its sums before the changes, and after them.
    const Network::Block* from;
    Network::Block* to;
    const Network::Block* outputs;
};
using Halves = std::array<Half, 2>;

/// Adds and takes away the rows of the changes. Then clips and squares the sums, and adds them up
/// by their output weights.
using Kernel = std::uint32_t (*)(const Network& network, const Changes& changes,
                                 const Halves& halves);

/// `level` must be no higher than the best.
Kernel kernel_for(VectorLevel level);

}  // namespace riposte
