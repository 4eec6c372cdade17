// Internal: finds the puzzles in finished games.
#pragma once

#include <map>
#include <set>

#include "bench/puzzles/puzzle.hpp"
#include "engine/engine.hpp"

namespace riposte::puzzles {

struct Quota {
    int longest_win = 3;
    /// For each theme and each length of win.
    int count = 4;
};

class Miner {
public:
    Miner(const Options& options, Quota quota);

    /// A position near the end that `go mate` proves to have just one key, if the quota of its
    /// theme has room. The key is a move of a fairy piece, or of a piece that marks its army.
    std::optional<Puzzle> mine(Game game, Color winner);

private:
    bool has_room(const std::string& theme, int turns);
    bool could_teach(const Game& game, int turns);
    std::optional<Puzzle> prove(const Game& position, int turns);

    Engine engine_;
    Quota quota_;
    std::map<std::pair<std::string, int>, int> counts_;
    std::set<std::string> seen_;
};

}  // namespace riposte::puzzles
