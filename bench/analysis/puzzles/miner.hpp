// Internal: finds puzzles in finished games.
#pragma once

#include <map>
#include <set>

#include "bench/analysis/puzzles/puzzle.hpp"
#include "engine/engine.hpp"

namespace riposte::puzzles {

struct Quota {
    int longest_win = 3;
    /// Puzzles for each theme. At most a third are wins in one, unless `longest_win` is 1.
    int count = 12;
};

class Miner {
public:
    Miner(const Options& options, Quota quota);

    /// Returns the earliest position near the end in which `go mate` proves that the winner's move
    /// is the only key. The move must be by a fairy piece or a piece specific to its army, and that
    /// theme's quota must not be full.
    std::optional<Puzzle> mine(Game game, Color winner);

private:
    bool has_quota_left(const std::string& theme, int turns);
    std::optional<Puzzle> prove(const Game& position, Action key, int turns);

    Engine engine_;
    Quota quota_;
    std::map<std::string, std::vector<int>> win_lengths_;
    std::set<std::string> seen_;
};

}  // namespace riposte::puzzles
