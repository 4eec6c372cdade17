// Internal: adds an engine's judgement to the record of a game.
#pragma once

#include <functional>

#include "engine/engine.hpp"
#include "movegen/pgn/record.hpp"

namespace riposte {

/// Gives each action of the main line a score, marks the mistakes and shows what was better, and
/// tags each side's accuracy. What the record says already is kept, but for earlier scores.
/// `on_action` is told how many actions are done.
void annotate(pgn::Record& record, Engine& engine, const Limits& limits,
              const std::function<void(std::size_t)>& on_action = {});

}  // namespace riposte
