#include "eval/chess2/duel_forecast.hpp"

#include <bit>

#include "eval/matrix_game.hpp"

namespace riposte::chess2 {

Score DuelForecast::toll(Wager wager) {
    // With two binary digits of the stake, a search meets few wagers.
    const int shift = std::max<int>(std::bit_width(static_cast<unsigned>(wager.stake)), 6) - 2;
    wager.stake = (wager.stake >> shift << shift) + (1 << shift) / 2;
    int key = wager.stake;
    for (const int digit : {int{wager.attacker}, wager.attacker_stones, wager.defender_stones,
                            wager.fee, wager.prize}) {
        key = key * 8 + digit;
    }
    const auto [entry, is_new] = tolls_.try_emplace(key);
    if (is_new) entry->second = solve(wager);
    return entry->second;
}

Score DuelForecast::solve(const Wager& wager) const {
    const auto for_defender = [&](int attackers, int defenders) {
        attackers = std::min(attackers + wager.prize, max_stones);
        defenders = std::max(defenders, 0);
        return wager.attacker == white ? -worths_[attackers][defenders]
                                       : worths_[defenders][attackers];
    };
    const int attackers = wager.attacker_stones;
    const int defenders = wager.defender_stones - wager.fee;
    const int limit = std::min(attackers, max_bid);
    MatrixGame game{std::min(defenders, limit) + 1, limit + 1};
    for (int bid = 0; bid < game.rows; ++bid) {
        for (int answer = 0; answer < game.columns; ++answer) {
            game.payoff[bid][answer] = for_defender(attackers - answer, defenders - bid) +
                                       (bid > answer ? wager.stake : 0);
        }
    }
    // A bluff is called.
    game.payoff[0][0] =
        std::min(for_defender(attackers + 1, defenders), for_defender(attackers, defenders - 1));
    const Score declined = for_defender(attackers, wager.defender_stones);
    return std::max(static_cast<Score>(game.value()) - declined, 0);
}

}  // namespace riposte::chess2
