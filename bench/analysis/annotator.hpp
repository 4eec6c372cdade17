// Internal: analyses each action of a game, and annotates the record with scores and mistakes.
#pragma once

#include <functional>
#include <optional>

#include "bench/analysis/engine_comments.hpp"
#include "engine/engine.hpp"
#include "engine/records/pgn/record.hpp"

namespace riposte {

/// Adds a score to each action of the main line, a better line to each mistake, and each side's
/// accuracy. It replaces the output of an earlier run, and keeps everything else. `on_action`
/// receives the number of actions that are done.
void annotate(pgn::Record& record, Engine& engine, const Limits& limits,
              const std::function<void(std::size_t)>& on_action = {});

/// Returns the verdict that `annotate` would give a legal action, or nothing if it is no mistake.
std::optional<Verdict> judge_action(const Game& game, Action action, Engine& engine,
                                    const Limits& limits);

}  // namespace riposte
