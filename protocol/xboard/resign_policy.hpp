// Internal: decides when to resign, and when to offer or accept a draw.
#pragma once

#include <optional>

#include "protocol/xboard/features.hpp"

namespace riposte::xboard {

enum class Intent { none, offer_draw, resign };

class ResignPolicy {
public:
    /// The settings must outlive it.
    explicit ResignPolicy(const Settings& settings) : settings_(settings) {}

    /// Call it with the engine's score before each of its normal turns.
    Intent on_score(Color side, int move_number, const Assessment& assessment);
    bool accepts_draw() const;
    /// Discards the scores so far, when the position is replaced.
    void reset() { streaks_ = {}; }

private:
    struct Streaks {
        std::optional<Color> side = {};
        std::optional<int> last_score = {};
        int losing_moves = 0;
        int drawn_moves = 0;
        bool is_late = false;
    };

    const Settings& settings_;
    Streaks streaks_;
};

}  // namespace riposte::xboard
