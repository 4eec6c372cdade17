#include "eval/chess2/duel_forecast.hpp"

#include <bit>
#include <cassert>

#include "eval/matrix_game.hpp"

namespace riposte::chess2 {

Score DuelForecast::duel_cost(DuelStakes stakes) {
    assert(0 <= stakes.stake && stakes.stake <= max_evaluation);
    // Rounding the stake to two significant bits keeps the cache small.
    constexpr int least_shift = 4;
    constexpr int stake_classes = 2 * (std::bit_width(unsigned{max_evaluation}) - least_shift);
    constexpr int stone_counts = max_stones + 1;
    const int shift =
        std::max<int>(std::bit_width(static_cast<unsigned>(stakes.stake)) - 2, least_shift);
    const int stake_class = 2 * (shift - least_shift) + (stakes.stake >> shift);
    stakes.stake = (stakes.stake >> shift << shift) + (1 << shift) / 2;

    if (costs_.empty())
        costs_.assign(std::size_t{stone_counts} * stone_counts * 8 * stake_classes, no_score);
    const int stones = stakes.attacker_stones * stone_counts + stakes.defender_stones;
    const int terms = stakes.attacker * 4 + stakes.fee * 2 + stakes.prize;
    Score& cost = costs_[(stones * 8 + terms) * stake_classes + stake_class];
    if (cost == no_score) cost = solve(stakes);
    return cost;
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
