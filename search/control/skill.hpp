// Internal: the Skill Level option: a depth limit, and a random choice among the best moves.
#pragma once

#include <span>

#include "movegen/support/random.hpp"
#include "search/root.hpp"
#include "search/task.hpp"

namespace riposte {

class Skill {
public:
    explicit Skill(int level) : handicap_(full_skill - level) {}

    /// Limits the depth, unless the search is infinite.
    void restrict(Limits& limits) const;
    /// The MultiPV that `choose` needs.
    std::size_t line_count() const;
    /// `actions` must be sorted best first.
    const RootMove& choose(std::span<const RootMove> actions, Random& random) const;

private:
    int handicap_;
};

}  // namespace riposte
