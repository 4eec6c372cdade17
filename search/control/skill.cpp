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

const RootAction& Skill::choose(std::span<const RootAction> actions, Random& random) const {
    if (handicap_ == 0) return actions.front();
    const int blur = 10 + handicap_ * handicap_ * 3 / 2;
    const RootAction* chosen = &actions.front();
    Score best_impression = -infinite_score;
    for (const RootAction& entry : actions.first(std::min(line_count(), actions.size()))) {
        if (entry.score == -infinite_score) break;
        // A forced result is not blurred, or a won game might never end.
        const auto error = is_decisive(entry.score) ? 0 : static_cast<Score>(random.below(blur));
        if (entry.score + error > best_impression) {
            best_impression = entry.score + error;
            chosen = &entry;
        }
    }
    return *chosen;
}

}  // namespace riposte
