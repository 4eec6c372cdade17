// Internal: the loop of a network, built for each level of vectors.
//
// It is integer arithmetic that wraps round, so all levels agree exactly.
#pragma once

#include "eval/network/network.hpp"
#include "movegen/board/cpu.hpp"

namespace riposte {

/// A scene, and its hidden layer before the activation.
struct Snapshot {
    Scene scene;
    /// White's half, and then Black's.
    std::vector<Network::Block> sums;
};

/// Turns the last snapshot into one of `scene`. It starts from the closer of the last two, or from
/// the first, which must be of an empty board. Then it clips and squares the sums, and adds them up
/// by their weights in `outputs`.
using Kernel = std::uint32_t (*)(const Network& network, const Scene& scene,
                                 const Network::Block* outputs, Color actor,
                                 std::span<Snapshot> snapshots);

/// `level` must be no higher than the best.
Kernel kernel_for(VectorLevel level);

}  // namespace riposte
