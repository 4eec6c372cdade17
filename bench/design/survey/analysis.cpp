#include "bench/design/survey/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <set>

#include "movegen/support/error.hpp"

namespace riposte::survey {
namespace {

/// At each depth, to compare the two.
constexpr double min_depth_games = 30;

const VariantPtr& variant_of(const Survey& survey) {
    if (survey.games().empty()) throw InputError("there are no finished games with scores");
    return survey.variant();
}

/// The games from the variant's start. If there are none, the random endgames.
std::vector<const GameFacts*> whole_games(const Survey& survey) {
    const bool has_only_endgames = std::ranges::all_of(survey.games(), &GameFacts::is_endgame);
    std::vector<const GameFacts*> games;
    for (const GameFacts& game : survey.games()) {
        if (has_only_endgames || !game.is_endgame) games.push_back(&game);
    }
    return games;
}

Figures sample_of(const Survey& survey, bool has_armies, std::uint64_t nodes) {
    std::vector<const GameFacts*> games = whole_games(survey);
    std::erase_if(games, [=](const GameFacts* game) { return nodes != 0 && game->nodes != nodes; });
    Figures sample{nodes, Balance(games, has_armies), std::nullopt};
    if (has_armies && sample.balance.setups.size() > 1) {
        sample.mixture = solve_equilibrium(sample.balance.setups);
    }
    return sample;
}

/// Whether the estimate differs from 0 at the 5% level, if it is one of `tests` that are looked at.
/// This is Bonferroni's correction: of 36 fair match-ups, two would otherwise seem unfair.
bool is_significant(Estimate estimate, std::size_t tests = 1) {
    const double deviations = normal_quantile_95 * std::abs(estimate.value) / estimate.error;
    return std::erfc(deviations / std::numbers::sqrt2) * static_cast<double>(tests) < 0.05;
}

Estimate change_between(const Mean& before, const Mean& after) {
    return {after.share().value - before.share().value,
            std::hypot(before.share().error, after.share().error)};
}

bool differ(const Mean& first, const Mean& second, std::size_t tests) {
    return std::min(first.effective_count(), second.effective_count()) >= min_games &&
           is_significant(change_between(first, second), tests);
}

DepthEffect compare_depths(const Balance& shallow, const Balance& deep) {
    DepthEffect effect{change_between(shallow.overall.white_score, deep.overall.white_score),
                       differ(shallow.overall.draw_rate, deep.overall.draw_rate, 1)};
    const std::size_t tests = deep.setups.size() + deep.armies.size();
    for (const auto& [name, results] : deep.setups) {
        const auto other = shallow.setups.find(name);
        if (other != shallow.setups.end() &&
            differ(other->second.white_score, results.white_score, tests)) {
            effect.changed_setups.push_back(name);
        }
    }
    for (const auto& [letter, score] : deep.armies) {
        const auto other = shallow.armies.find(letter);
        if (other != shallow.armies.end() && differ(other->second, score, tests)) {
            effect.changed_armies += letter;
        }
    }
    return effect;
}

std::vector<std::string> find_lopsided_setups(const Balance& balance) {
    const auto lead = [&](const std::string& name) {
        const Estimate score = balance.setups.at(name).white_score.share();
        return Estimate{std::abs(score.value - 0.5), score.error};
    };
    std::vector<std::string> names;
    for (const auto& [name, results] : balance.setups) {
        if (results.independent_games() >= min_games &&
            is_significant(lead(name), balance.setups.size())) {
            names.push_back(name);
        }
    }
    std::ranges::stable_sort(names, std::greater(),
                             [&](const std::string& name) { return lead(name).value; });
    return names;
}

/// Rounds up to two significant digits.
Omission omission(std::string figure, double games_needed) {
    const double unit = std::pow(10, std::max(std::floor(std::log10(games_needed)) - 1, 0.0));
    return {std::move(figure), std::llround(std::ceil(games_needed / unit - 1e-9) * unit)};
}

/// The smallest sample among the cells of a table.
template <class Cells, class Size>
double smallest_of(const Cells& cells, Size size) {
    double smallest = std::numeric_limits<double>::infinity();
    for (const auto& cell : cells) smallest = std::min(smallest, std::invoke(size, cell.second));
    return smallest;
}

std::vector<Omission> find_omissions(const Analysis& analysis, std::size_t setup_count) {
    const Balance& balance = analysis.all.balance;
    const double games = balance.overall.independent_games();
    std::vector<Omission> omissions;
    // A part of the sample has `found` games of the `wanted`. On average it gets one in `one_in`.
    const auto require = [&](std::string figure, double found, double wanted, double one_in) {
        if (found >= wanted) return;
        omissions.push_back(omission(
            std::move(figure), std::max(wanted * one_in, games * std::min(wanted / found, 2.0))));
    };
    require("the verdict, the length of games and their endings", games, min_games, 1);

    const bool has_armies = analysis.setup_rules.is_per_side;
    const auto setups = static_cast<double>(setup_count);
    const double per_setup = smallest_of(balance.setups, &Results::independent_games);
    require(has_armies ? "a score for every match-up" : "a score for every pair", per_setup,
            min_games, setups);
    if (has_armies && setup_count > 1) {
        require("the best mixture of armies", per_setup, min_mixture_games, setups);
    }
    // A game has four placements. They are random, so the rarest gets about half of its share.
    const auto musketeers = std::min<double>(std::ssize(analysis.setup_rules.options), 2 * setups);
    require("a score for every gate and placement",
            smallest_of(balance.placements, &Mean::effective_count), min_games, 4 * musketeers);
    if (const Mean& duels = balance.duels.won_by_defender; balance.duels.fought.count() > 0) {
        require("the results of duels", duels.effective_count(), min_games, 2);
    }
    if (analysis.depths.size() > 1) {
        const double fewest = std::min(analysis.depths.front().balance.overall.independent_games(),
                                       analysis.depths.back().balance.overall.independent_games());
        require("the effect of depth", fewest, min_depth_games, games / fewest);
    }
    return omissions;
}

}  // namespace

bool DepthEffect::changes_white_score() const { return is_significant(white_score_change); }

bool DepthEffect::changes_balance() const {
    return changes_white_score() || !changed_setups.empty() || !changed_armies.empty();
}

Analysis::Analysis(const Survey& survey)
    : variant(variant_of(survey)),
      setup_rules(variant->traits().setup),
      all(sample_of(survey, setup_rules.is_per_side, 0)),
      lopsided_setups(find_lopsided_setups(all.balance)),
      endgames(std::ssize(survey.games()) - all.balance.overall.games()) {
    std::set<std::uint64_t> node_limits;
    for (const GameFacts* game : whole_games(survey)) node_limits.insert(game->nodes);
    node_limits.erase(0);
    for (const std::uint64_t nodes : node_limits) {
        depths.push_back(sample_of(survey, setup_rules.is_per_side, nodes));
    }
    if (depths.size() > 1 &&
        depths.front().balance.overall.independent_games() >= min_depth_games &&
        depths.back().balance.overall.independent_games() >= min_depth_games) {
        depth_effect = compare_depths(depths.front().balance, depths.back().balance);
    }

    omissions = find_omissions(*this, survey.setup_count());
    const auto add_regression = [&](const char* figure, const ModelReport& report) {
        regressions.push_back(report.table);
        if (report.games_needed) omissions.push_back(omission(figure, *report.games_needed));
    };
    add_regression("the chance to win at each score", survey.score_models().win_rate());
    add_regression("a value for every piece", survey.score_models().piece_values(*variant));
}

std::string Analysis::option_name(char letter) const {
    const auto found = std::ranges::find(setup_rules.options, letter, &SetupOption::letter);
    return found == setup_rules.options.end() ? std::string(1, letter) : found->name;
}

std::string Analysis::setup_name(std::string_view setup) const {
    return fmt::format("{} {} {}", option_name(setup.front()),
                       setup_rules.is_per_side ? "against" : "and", option_name(setup.back()));
}

}  // namespace riposte::survey
