#include "bench/tournament/schedule.hpp"

namespace riposte::tournament {

Schedule::Schedule(int engine_count, std::int64_t games_per_pairing, Shard shard)
    : games_per_pairing_(games_per_pairing), shard_(shard) {
    for (int first = 0; first < engine_count; ++first) {
        for (int second = first + 1; second < engine_count; ++second) {
            pairings_.push_back({first, second});
        }
    }
}

GameIndex Schedule::end() const { return (games_per_pairing_ + 1) / 2 * 2 * pairing_count(); }

bool Schedule::contains(GameIndex game) const {
    if (game < 0 || game >= end()) return false;
    const std::int64_t round = fixture(game).round;
    return shard_.owns(round) && 2 * round + game % 2 < games_per_pairing_;
}

std::int64_t Schedule::game_count() const {
    const std::int64_t first_games = shard_.share_of((games_per_pairing_ + 1) / 2);
    return (first_games + shard_.share_of(games_per_pairing_ / 2)) * pairing_count();
}

Fixture Schedule::fixture(GameIndex game) const {
    const std::array<int, 2>& pairing = pairings_[game / 2 % pairing_count()];
    return {game / 2 / pairing_count(), {pairing[game % 2], pairing[1 - game % 2]}};
}

}  // namespace riposte::tournament
