// Internal: weaker play on request: a shallow search, and a choice among its best lines by chance.
#pragma once

#include <span>

#include "movegen/support/random.hpp"
#include "search/root.hpp"
#include "search/task.hpp"

namespace riposte {

class Skill {
public:
    explicit Skill(int level) : handicap_(full_skill - level) {}

    /// Analysis keeps its full depth.
    void restrict(Limits& limits) const;
    /// How many best lines the choice needs.
    std::size_t line_count() const;
    /// `actions` come best first.
    const RootMove& choose(std::span<const RootMove> actions, Random& random) const;

private:
    int handicap_;
};

}  // namespace riposte
