#include "protocol/web/shared_engine.hpp"

#include <future>
#include <map>

namespace riposte::web {

Thoughts SharedEngine::think(Question question) {
    struct Notes {
        std::map<int, Line> lines;
        Odds odds;
        std::promise<Decision> decision;
    };
    // Shared, since the engine's thread may still be inside `set_value` when we return.
    const auto notes = std::make_shared<Notes>();
    std::future<Decision> decision = notes->decision.get_future();
    Listener listener;
    listener.on_line = [notes](const Game&, const Line& line) {
        if (line.bound == Bound::exact && !line.actions.empty()) notes->lines[line.rank] = line;
    };
    listener.on_odds = [notes](const Game&, const Odds& odds) { notes->odds = odds; };
    listener.on_decision = [notes](const Game&, const Decision& made) {
        notes->decision.set_value(made);
    };
    const std::uint64_t number = ++questions_;
    {
        const std::lock_guard lock(mutex_);
        if (question.client == last_client_) engine_.stop();
        last_client_ = question.client;
        engine_.set_option("Skill Level", std::to_string(question.skill_level));
        engine_.set_option("MultiPV", std::to_string(question.line_count));
        engine_.set_game(std::move(question.game));
        engine_.go(std::move(question.limits), std::move(listener));
    }

    Thoughts thoughts{decision.get(), {}, notes->odds, questions_ != number};
    for (const auto& ranked : notes->lines) thoughts.lines.push_back(ranked.second);
    return thoughts;
}

}  // namespace riposte::web
