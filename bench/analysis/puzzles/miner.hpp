// Internal: finds the puzzles in finished games.
#pragma once

#include <map>
#include <set>

#include "bench/analysis/puzzles/puzzle.hpp"
#include "engine/engine.hpp"

namespace riposte::puzzles {

struct Quota {
    int longest_win = 3;
    /// For each theme. At most a third of them are wins in one, unless no others are wanted.
    int count = 12;
};

class Miner {
public:
    Miner(const Options& options, Quota quota);

    /// The earliest position near the end in which `go mate` proves the winner's move to be the
    /// only key. It must be a move of a fairy piece, or of a piece that marks its army, and the
    /// quota of that theme must have room.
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
