// Internal: the results of a set of games, overall and by set-up, gate and army.
#pragma once

#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "bench/design/survey/game_facts.hpp"

namespace riposte::survey {

/// A mean of fewer independent games is not shown.
inline constexpr double min_games = 10;

struct Results {
    Mean white_score;
    Mean draw_rate;
    Mean turns;
    /// The share of each ending, with an entry for all that occur in the survey.
    std::map<Termination, Mean> endings;

    std::int64_t games() const { return white_score.count(); }
    double independent_games() const { return white_score.effective_count(); }
};

struct Duels {
    Mean per_game;
    /// Of the duels on offer.
    Mean fought;
    /// Of the duels that were fought.
    Mean won_by_defender;
};

struct Balance {
    /// `has_armies` says that each side has one letter of the set-up to itself.
    Balance(const std::vector<const GameFacts*>& games, bool has_armies);

    Results overall;
    std::int64_t repeats = 0;
    /// By the set-up's name.
    std::map<std::string, Results> setups;
    /// The games in which a musketeer waits behind the square.
    std::map<Square, Results> gates;
    /// The score of the side that places a kind behind a file.
    std::map<std::pair<Kind, char>, Mean> placements;
    /// The score against the other armies, with both colours, by the army's letter.
    std::map<char, Mean> armies;
    Duels duels;
    /// By length in turns: the number of White's wins, of draws and of Black's wins.
    std::map<int, std::array<std::int64_t, 3>> lengths;
};

}  // namespace riposte::survey
