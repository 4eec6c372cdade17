#include "search/control/skill.hpp"

namespace riposte {

void Skill::restrict(Limits& limits) const {
    if (handicap_ == 0 || limits.infinite) return;
    const int depth = 1 + (full_skill - handicap_) / 2;
    limits.depth = std::min(limits.depth.value_or(depth), depth);
}

std::size_t Skill::line_count() const {
    return handicap_ == 0 ? 1 : 2 + handicap_ * handicap_ / 25;
}

const RootMove& Skill::choose(std::span<const RootMove> actions, Random& random) const {
    if (handicap_ == 0) return actions.front();
    const int max_noise = 10 + handicap_ * handicap_ * 3 / 2;
    const RootMove* chosen = &actions.front();
    Score best_noisy_score = -infinite_score;
    for (const RootMove& entry : actions.first(std::min(line_count(), actions.size()))) {
        if (entry.score == -infinite_score) break;
        // Mate scores get no noise, or a won game might never end.
        const auto noise =
            is_decisive(entry.score) ? 0 : static_cast<Score>(random.below(max_noise));
        if (entry.score + noise > best_noisy_score) {
            best_noisy_score = entry.score + noise;
            chosen = &entry;
        }
    }
    return *chosen;
}

}  // namespace riposte
