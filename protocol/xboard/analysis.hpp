// Internal: the state of analysis mode for one position: the excluded moves and the best line.
#pragma once

#include <optional>
#include <vector>

#include "movegen/game/game.hpp"
#include "search/report.hpp"

namespace riposte::xboard {

struct Analysis {
    std::vector<Action> excluded = {};
    PvLine best_line = {};

    void include(Action action, bool included) {
        std::erase(excluded, action);
        if (!included) excluded.push_back(action);
    }

    /// The limits for the search, or nothing if every action is excluded.
    std::optional<Limits> limits(const Game& game) const {
        Limits narrowed;
        narrowed.candidates = game.legal_actions();
        for (const Action action : excluded) std::erase(narrowed.candidates, action);
        if (narrowed.candidates.empty()) return std::nullopt;
        return excluded.empty() ? Limits{} : narrowed;
    }
};

}  // namespace riposte::xboard
