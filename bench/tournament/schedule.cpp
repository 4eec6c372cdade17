#include "bench/tournament/schedule.hpp"

#include <algorithm>

namespace riposte::tournament {

Schedule::Schedule(const std::vector<Extent>& extents, bool is_gauntlet, Shard shard)
    : games_per_pairing_(extents.back().games), shard_(shard) {
    Extent before{0, 0};
    for (const Extent& extent : extents) {
        Block of_newcomers{end_, 0};
        Block of_all{0, before.rounds()};
        for (int first = 0; first < (is_gauntlet ? 1 : extent.engines); ++first) {
            for (int second = first + 1; second < extent.engines; ++second) {
                of_all.pairings.push_back({first, second});
                if (second >= before.engines) of_newcomers.pairings.push_back({first, second});
            }
        }
        end_ += 2 * before.rounds() * std::ssize(of_newcomers.pairings);
        of_all.first_game = end_;
        end_ += 2 * (extent.rounds() - before.rounds()) * std::ssize(of_all.pairings);
        blocks_.push_back(std::move(of_newcomers));
        blocks_.push_back(std::move(of_all));
        before = extent;
    }
}

bool Schedule::contains(GameIndex game) const {
    if (game < 0 || game >= end()) return false;
    const std::int64_t round = fixture(game).round;
    return shard_.owns(round) && 2 * round + game % 2 < games_per_pairing_;
}

std::int64_t Schedule::game_count() const {
    const std::int64_t first_games = shard_.share_of((games_per_pairing_ + 1) / 2);
    return (first_games + shard_.share_of(games_per_pairing_ / 2)) *
           std::ssize(blocks_.back().pairings);
}

Fixture Schedule::fixture(GameIndex game) const {
    const Block& block = *std::find_if(blocks_.rbegin(), blocks_.rend(),
                                       [&](const Block& each) { return each.first_game <= game; });
    const std::int64_t pair = (game - block.first_game) / 2;
    const std::array<int, 2>& pairing = block.pairings[pair % std::ssize(block.pairings)];
    return {block.first_round + pair / std::ssize(block.pairings),
            {pairing[game % 2], pairing[1 - game % 2]}};
}

}  // namespace riposte::tournament
