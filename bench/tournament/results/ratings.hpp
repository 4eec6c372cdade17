// Internal: one rating for each engine, fitted to all the games of a match at once.
#pragma once

#include <optional>
#include <vector>

#include "bench/tournament/results/standings.hpp"

namespace riposte::tournament {

struct Rating {
    double elo = 0;
    /// Half the width of the 95% interval.
    double error = 0;
};

/// By engine: the logistic ratings that make the finished pairs most likely, with a mean of 0.
/// None for an engine that no chain of pairs links to the first one that has played.
std::vector<std::optional<Rating>> fit_ratings(const Standings& standings);

}  // namespace riposte::tournament
