#include "eval/chess2/duel_forecast.hpp"

#include <atomic>
#include <bit>
#include <cassert>

#include "eval/matrix_game.hpp"

namespace riposte::chess2 {

Score solve_duel(const DuelStakes& stakes) {
    const auto for_defender = [&](int attacker_stones, int defender_stones) {
        return stone_count_values[std::max(defender_stones, 0)] -
               stone_count_values[std::min(attacker_stones + stakes.prize, max_stones)];
    };
    const int attacker_stones = stakes.attacker_stones;
    const int defender_stones = stakes.defender_stones - stakes.fee;
    const int limit = std::min(attacker_stones, max_bid);
    // The rows are the defender's bids, and the payoffs are the defender's.
    MatrixGame game{std::min(defender_stones, limit) + 1, limit + 1};
    for (int bid = 0; bid < game.rows; ++bid) {
        for (int answer = 0; answer < game.columns; ++answer) {
            game.payoff[bid][answer] =
                for_defender(attacker_stones - answer, defender_stones - bid) +
                (bid > answer ? stakes.stake : 0);
        }
    }
    // Both bid 0: the attacker gains a stone or drains one, whichever is better.
    game.payoff[0][0] = std::min(for_defender(attacker_stones + 1, defender_stones),
                                 for_defender(attacker_stones, defender_stones - 1));
    const Score declined = for_defender(attacker_stones, stakes.defender_stones);
    return std::max(static_cast<Score>(game.value()) - declined, 0);
}

Score forecast_duel_cost(const DuelStakes& stakes) {
    assert(0 <= stakes.stake && stakes.stake <= max_evaluation);
    // Rounding the stake to two significant bits keeps the cache small.
    constexpr int least_shift = 4;
    constexpr int stake_classes = 2 * (std::bit_width(unsigned{max_evaluation}) - least_shift);
    constexpr int stone_counts = max_stones + 1;
    constexpr int cache_size = stone_counts * stone_counts * 4 * stake_classes;
    const int shift =
        std::max<int>(std::bit_width(static_cast<unsigned>(stakes.stake)) - 2, least_shift);
    const int stake_class = 2 * (shift - least_shift) + (stakes.stake >> shift);
    const int stones = stakes.attacker_stones * stone_counts + stakes.defender_stones;
    const int terms = stakes.fee * 2 + stakes.prize;

    // An entry is the cost plus 1, or 0 if it is not yet known. Threads that race store one value.
    static std::array<std::atomic<Score>, cache_size> cache;
    std::atomic<Score>& entry = cache[(stones * 4 + terms) * stake_classes + stake_class];
    if (entry.load(std::memory_order_relaxed) == 0) {
        DuelStakes rounded = stakes;
        rounded.stake = (stakes.stake >> shift << shift) + (1 << shift) / 2;
        entry.store(solve_duel(rounded) * duel_cost_percent / 100 + 1, std::memory_order_relaxed);
    }
    return entry.load(std::memory_order_relaxed) - 1;
}

}  // namespace riposte::chess2
