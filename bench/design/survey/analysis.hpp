// Internal: all the figures of a survey, from which its text, page and summary are written.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bench/design/survey/army_equilibrium.hpp"
#include "bench/design/survey/survey.hpp"

namespace riposte::survey {

/// The figures of all the games, or of those at one depth.
struct Figures {
    /// 0 for all the games.
    std::uint64_t nodes;
    Balance balance;
    std::optional<ArmyEquilibrium> mixture;
};

/// What differs, by more than chance, between the games at the fewest nodes and those at the most.
struct DepthEffect {
    /// The deeper games' score minus that of the others.
    Estimate white_score_change;
    bool changes_draw_rate = false;
    /// Names of set-ups, and letters of armies.
    std::vector<std::string> changed_setups = {};
    std::string changed_armies = {};

    bool changes_white_score() const;
    bool changes_balance() const;
};

/// A figure that the sample cannot support, or not all of it.
struct Omission {
    /// Such as "the piece values".
    std::string figure;
    std::int64_t games_needed;
};

struct Analysis {
    /// Throws an InputError if there are no games.
    explicit Analysis(const Survey& survey);

    /// The name of the musketeer or army with this letter.
    std::string option_name(char letter) const;
    /// Such as "Classic against Reaper", or "Cannon and Leopard".
    std::string setup_name(std::string_view setup) const;

    VariantPtr variant;
    SetupRules setup_rules;
    Figures all;
    /// One for each node limit that is known, in rising order.
    std::vector<Figures> depths;
    std::optional<DepthEffect> depth_effect;
    /// The set-ups that favour a side by more than chance, the most one-sided first.
    std::vector<std::string> lopsided_setups;
    /// Games that start from a random endgame. Only the regressions use them.
    std::int64_t endgames;
    /// The win rate by score, and the piece values.
    std::vector<Table> regressions;
    std::vector<Omission> omissions;
};

}  // namespace riposte::survey
