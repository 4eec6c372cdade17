#include "bench/openings/sound_moves.hpp"

#include <utility>

namespace riposte::openings {

Decision random_sound_move(const Game& game, const std::function<Decision(const Limits&)>& search,
                           Random& random) {
    // All moves are searched to one depth, so that their scores can be compared.
    Limits limits;
    limits.depth = 3;
    limits.nodes = 20'000;
    Decision decision = search(limits);
    for (std::vector<Action> untried = game.legal_actions();; untried.pop_back()) {
        std::swap(untried[random.below(untried.size())], untried.back());
        if (untried.back() == decision.action) return decision;
        limits.candidates = {untried.back()};
        if (search(limits).assessment.centipawns >= decision.assessment.centipawns - sound_margin) {
            decision.action = untried.back();
            return decision;
        }
    }
}

}  // namespace riposte::openings
