// Internal: adds an engine's judgement to the record of a game.
#pragma once

#include <functional>

#include "engine/engine.hpp"
#include "engine/records/pgn/record.hpp"

namespace riposte {

/// What is said of a mistake.
struct Verdict {
    /// "Inaccuracy", "Mistake" or "Blunder".
    std::string_view grade;
    Action better;
};

/// Gives each action of the main line a score, marks the mistakes and shows what was better, and
/// tags each side's accuracy. What the record says already is kept, but for earlier scores.
/// `on_action` is told how many actions are done.
void annotate(pgn::Record& record, Engine& engine, const Limits& limits,
              const std::function<void(std::size_t)>& on_action = {});

/// What `annotate` would say of this legal action. Nothing if it is sound.
std::optional<Verdict> judge_action(const Game& game, Action action, Engine& engine,
                                    const Limits& limits);

/// What `annotate` has said of the action that was played in this position.
std::optional<Verdict> verdict_in(const pgn::Annotation& annotation, const Game& game);

}  // namespace riposte
