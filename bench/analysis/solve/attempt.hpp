// Internal: searches one problem, and checks the answer.
#pragma once

#include "bench/analysis/solve/problem.hpp"
#include "engine/engine.hpp"

namespace riposte::solve {

/// The node limit if none is given and the mate prover is not used.
inline constexpr std::uint64_t default_nodes = 1'000'000;

struct Attempt {
    /// Describes the expected and the actual answer. Empty if the problem is solved.
    std::string miss;
    /// A mate of any length was found for the right side.
    bool finds_a_mate = false;
};

/// Clears the engine's state first. With `uses_prover`, a mate for the actor is searched by `go
/// mate`.
Attempt attempt(Engine& engine, const Problem& problem, Limits limits, bool uses_prover);

}  // namespace riposte::solve
