#include "eval/chess2/duel_forecast.hpp"

#include <bit>

#include "eval/matrix_game.hpp"

namespace riposte::chess2 {

Score DuelForecast::duel_cost(DuelStakes stakes) {
    // Rounding the stake to two significant bits keeps the cache small.
    const int shift = std::max<int>(std::bit_width(static_cast<unsigned>(stakes.stake)), 6) - 2;
    stakes.stake = (stakes.stake >> shift << shift) + (1 << shift) / 2;
    int key = stakes.stake;
    for (const int digit : {int{stakes.attacker}, stakes.attacker_stones, stakes.defender_stones,
                            stakes.fee, stakes.prize}) {
        key = key * 8 + digit;
    }
    const auto [entry, is_new] = costs_.try_emplace(key);
    if (is_new) entry->second = solve(stakes);
    return entry->second;
}

Score DuelForecast::solve(const DuelStakes& stakes) const {
    const auto for_defender = [&](int attackers, int defenders) {
        attackers = std::min(attackers + stakes.prize, max_stones);
        defenders = std::max(defenders, 0);
        return stakes.attacker == white ? -stone_values_[attackers][defenders]
                                        : stone_values_[defenders][attackers];
    };
    const int attackers = stakes.attacker_stones;
    const int defenders = stakes.defender_stones - stakes.fee;
    const int limit = std::min(attackers, max_bid);
    MatrixGame game{std::min(defenders, limit) + 1, limit + 1};
    for (int bid = 0; bid < game.rows; ++bid) {
        for (int answer = 0; answer < game.columns; ++answer) {
            game.payoff[bid][answer] = for_defender(attackers - answer, defenders - bid) +
                                       (bid > answer ? stakes.stake : 0);
        }
    }
    // Both bid 0: the attacker gains a stone or drains one, whichever is better.
    game.payoff[0][0] =
        std::min(for_defender(attackers + 1, defenders), for_defender(attackers, defenders - 1));
    const Score declined = for_defender(attackers, stakes.defender_stones);
    return std::max(static_cast<Score>(game.value()) - declined, 0);
}

}  // namespace riposte::chess2
