// Internal: sets the engine one problem, and judges its answer.
#pragma once

#include "bench/analysis/solve/problem.hpp"
#include "engine/engine.hpp"

namespace riposte::solve {

/// For an ordinary search that is given no limit.
inline constexpr std::uint64_t default_nodes = 1'000'000;

struct Attempt {
    /// What was wanted and what was found; empty if the problem is solved.
    std::string miss;
    /// The right side was seen to win, however slowly.
    bool finds_a_mate = false;
};

/// From a clean slate. With `proves`, a mate for the actor is asked of the prover.
Attempt attempt(Engine& engine, const Problem& problem, Limits limits, bool uses_prover);

}  // namespace riposte::solve
