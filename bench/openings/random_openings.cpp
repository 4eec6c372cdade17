#include "bench/openings/random_openings.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <limits>

#include "bench/openings/setups.hpp"
#include "movegen/support/error.hpp"

namespace riposte::openings {

Score score_for_white(const Game& game, const Decision& decision) {
    const Score score = clamp_evaluation(decision.assessment.centipawns);
    return game.actor() == white ? score : -score;
}

bool play_random_plies(Game& game, int plies, Random& random) {
    while (!game.outcome().is_over()) {
        if (game.phase() == Phase::move && plies-- == 0) return true;
        game.play(random.pick(game.legal_actions()));
    }
    return false;
}

RandomOpenings::RandomOpenings(VariantPtr variant, std::vector<std::string> setups,
                               std::uint64_t seed, int plies)
    : variant_(std::move(variant)),
      setups_(shuffled(std::move(setups), seed)),
      seed_(seed),
      plies_(plies) {
    engine_.set_option("Hash", "1");
}

Game RandomOpenings::make(std::uint64_t index) {
    constexpr int enough_tries = 40;
    Random random(derive_seed(seed_, index));
    const Game start = set_up(variant_, setups_[index % setups_.size()], random);
    // Openings are compared with the start and not with 0, which would cancel a handicap.
    const Score handicap = score(start);
    std::optional<Game> best;
    int least_change = std::numeric_limits<int>::max();
    for (int tries = 0;
         least_change > balance_margin && tries < (best ? enough_tries : max_opening_tries);
         ++tries) {
        Game game = start;
        if (!play_random_plies(game, plies_, random)) continue;
        if (const int change = std::abs(score(game) - handicap); change < least_change) {
            least_change = change;
            best = std::move(game);
        }
    }
    if (!best)
        throw InputError(
            fmt::format("every game ends within {} random plies; lower --plies", plies_));
    return std::move(*best);
}

Score RandomOpenings::score(const Game& game) {
    Limits limits;
    limits.nodes = 2000;
    engine_.set_option("Seed", "1");
    engine_.new_game();
    engine_.set_game(game);
    return score_for_white(game, engine_.decide(limits));
}

}  // namespace riposte::openings
