// Internal: the schedule of `riposte survey`: each game's set-up, opening length and depth.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/selfplay/game_record.hpp"

namespace riposte::selfplay {

struct SurveyPlan {
    static constexpr int max_plies = 100;

    /// Names from `select_setups`. The games cycle through them.
    std::vector<std::string> setups = {""};
    /// The normal turns at the start of a game that are random sound moves.
    int plies = 8;
    /// This share of the games is played at `deep_nodes`.
    int deep_percent = 0;
    std::uint64_t deep_nodes = 0;

    /// Returns nothing for a file that no survey wrote. Throws an InputError if it is damaged.
    static std::optional<SurveyPlan> read(const FileHeader& header);
    /// The `name=value` words for `FileHeader::settings`.
    std::string text() const;

    /// Deep games are spread evenly over the run, the set-ups and the shards.
    bool is_deep(std::int64_t index) const;
};

}  // namespace riposte::selfplay
