#include "bench/tournament/schedule.hpp"

#include <algorithm>

namespace riposte::tournament {

Schedule::Schedule(const std::vector<MatchSize>& sizes, bool is_gauntlet, Shard shard)
    : games_per_pairing_(sizes.back().games), shard_(shard) {
    MatchSize before{0, 0};
    for (const MatchSize& size : sizes) {
        Block new_engines_block{end_, 0};
        Block all_engines_block{0, before.rounds()};
        for (int first = 0; first < (is_gauntlet ? 1 : size.engines); ++first) {
            for (int second = first + 1; second < size.engines; ++second) {
                all_engines_block.engine_pairs.push_back({first, second});
                if (second >= before.engines)
                    new_engines_block.engine_pairs.push_back({first, second});
            }
        }
        end_ += 2 * before.rounds() * std::ssize(new_engines_block.engine_pairs);
        all_engines_block.first_game = end_;
        end_ += 2 * (size.rounds() - before.rounds()) * std::ssize(all_engines_block.engine_pairs);
        blocks_.push_back(std::move(new_engines_block));
        blocks_.push_back(std::move(all_engines_block));
        before = size;
    }
}

bool Schedule::contains(GameIndex game) const {
    if (game < 0 || game >= end()) return false;
    const std::int64_t round = pairing(game).round;
    return shard_.owns(round) && 2 * round + game % 2 < games_per_pairing_;
}

std::int64_t Schedule::game_count() const {
    const std::int64_t first_games = shard_.share_of((games_per_pairing_ + 1) / 2);
    return (first_games + shard_.share_of(games_per_pairing_ / 2)) *
           std::ssize(blocks_.back().engine_pairs);
}

Pairing Schedule::pairing(GameIndex game) const {
    const Block& block = *std::find_if(blocks_.rbegin(), blocks_.rend(),
                                       [&](const Block& each) { return each.first_game <= game; });
    const std::int64_t pair = (game - block.first_game) / 2;
    const std::array<int, 2>& engines = block.engine_pairs[pair % std::ssize(block.engine_pairs)];
    return {block.first_round + pair / std::ssize(block.engine_pairs),
            {engines[game % 2], engines[1 - game % 2]}};
}

}  // namespace riposte::tournament
