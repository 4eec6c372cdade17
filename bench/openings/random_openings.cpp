#include "bench/openings/random_openings.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <limits>

#include "bench/openings/setups.hpp"
#include "movegen/support/error.hpp"

namespace riposte::openings {

bool play_random_plies(Game& game, int plies, Random& random) {
    while (!game.outcome().is_over()) {
        if (game.phase() == Phase::move && plies-- == 0) return true;
        game.play(random.pick(game.legal_actions()));
    }
    return false;
}

RandomOpenings::RandomOpenings(VariantPtr variant, std::vector<std::string> setups,
                               std::uint64_t seed, int plies)
    : variant_(std::move(variant)), setups_(std::move(setups)), seed_(seed), plies_(plies) {
    // Shuffled, so that a run shorter than one cycle is a fair sample too.
    Random random(seed);
    for (std::size_t left = setups_.size(); left > 1; --left) {
        std::swap(setups_[left - 1], setups_[random.below(left)]);
    }
    engine_.set_option("Hash", "1");
}

Game RandomOpenings::make(std::uint64_t index) {
    // Some match-ups are unbalanced whatever is played, so after enough tries the most balanced one
    // is used.
    constexpr int enough_tries = 40;
    constexpr int max_tries = 1000;
    const std::string& setup = setups_[index % setups_.size()];
    Random random(derive_seed(seed_, index));
    std::optional<Game> best;
    int best_imbalance = std::numeric_limits<int>::max();
    for (int tries = 0;
         best_imbalance > balance_margin && tries < (best ? enough_tries : max_tries); ++tries) {
        Game game = set_up(variant_, setup, random);
        if (!play_random_plies(game, plies_, random)) continue;
        if (const int found = imbalance(game); found < best_imbalance) {
            best_imbalance = found;
            best = std::move(game);
        }
    }
    if (!best)
        throw InputError(
            fmt::format("every game ends within {} random plies; lower --plies", plies_));
    return std::move(*best);
}

int RandomOpenings::imbalance(const Game& game) {
    Limits limits;
    limits.nodes = 2000;
    engine_.set_option("Seed", "1");
    engine_.new_game();
    engine_.set_game(game);
    return std::abs(engine_.decide(limits).assessment.centipawns);
}

}  // namespace riposte::openings
