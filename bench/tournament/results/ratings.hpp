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

/// By engine: the maximum-likelihood Elo ratings, with a mean of 0. An engine has no rating unless
/// complete pairs connect it, directly or through others, to the first engine that has played.
std::vector<std::optional<Rating>> fit_ratings(const Standings& standings);

}  // namespace riposte::tournament
