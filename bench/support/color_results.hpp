// Internal: White's score and the draw rate of a run.
#pragma once

#include "bench/support/mean.hpp"
#include "bench/support/related_games.hpp"
#include "movegen/game/outcome.hpp"

namespace riposte {

class ColorResults {
public:
    struct Summary {
        Mean white_score;
        Mean draw_rate;
        std::int64_t repeats = 0;

        /// Two lines, or nothing if there are no games.
        std::string text() const;
    };

    void add(GameKeys keys, Result result);
    Summary summary() const;

private:
    std::vector<GameKeys> keys_;
    std::vector<Result> results_;
};

}  // namespace riposte
