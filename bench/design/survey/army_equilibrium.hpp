// Internal: the best mixture of armies for each side. Both pick in secret, so it is the equilibrium
// of the matrix game whose payoffs are White's scores.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "bench/design/survey/balance.hpp"

namespace riposte::survey {

/// The independent games of each match-up that a mixture needs.
inline constexpr double min_mixture_games = 20;
/// A share below this rounds to 0%.
inline constexpr double negligible_share = 0.005;

struct ArmyShare {
    char letter;
    double share = 0;
    /// The 95% interval of the share.
    double low = 0;
    double high = 0;

    /// Whether the sample shows that the best mixture does without this army.
    bool is_never_worth_picking() const { return high < negligible_share; }
};

struct ArmyEquilibrium {
    /// By colour.
    std::array<std::vector<ArmyShare>, 2> shares;
    /// If both sides pick by their best mixture.
    Estimate white_score;
};

/// Returns nothing unless each of White's armies has enough games against each of Black's.
std::optional<ArmyEquilibrium> solve_equilibrium(const std::map<std::string, Results>& match_ups);

}  // namespace riposte::survey
