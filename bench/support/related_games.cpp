#include "bench/support/related_games.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace riposte {

// Union-find.
std::vector<ClusteredGame> cluster_games(std::span<const GameKeys> games) {
    std::vector<std::size_t> parents(games.size());
    std::iota(parents.begin(), parents.end(), std::size_t{0});
    const auto root_of = [&](std::size_t game) {
        while (parents[game] != game) game = parents[game] = parents[parents[game]];
        return game;
    };
    for (const auto key : {&GameKeys::opening, &GameKeys::moves}) {
        std::unordered_map<std::uint64_t, std::size_t> first_with;
        for (std::size_t game = 0; game < games.size(); ++game) {
            const std::size_t first = first_with.try_emplace(games[game].*key, game).first->second;
            const std::size_t root = root_of(first);
            parents[root_of(game)] = root;
        }
    }
    std::vector<ClusteredGame> clustered(games.size());
    for (std::size_t game = 0; game < games.size(); ++game) clustered[game] = {game, root_of(game)};
    std::ranges::sort(clustered, {}, &ClusteredGame::cluster);
    return clustered;
}

std::int64_t count_repeats(std::span<const GameKeys> games) {
    std::unordered_set<std::uint64_t> distinct;
    for (const GameKeys& game : games) distinct.insert(game.moves);
    return std::ssize(games) - std::ssize(distinct);
}

}  // namespace riposte
