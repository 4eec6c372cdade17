#include "bench/design/survey/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/design/survey/tables.hpp"
#include "movegen/support/text.hpp"

namespace riposte::survey {
namespace {

/// Such as "a, b and c".
std::string list_text(std::vector<std::string> items) {
    if (items.size() < 2) return join(items);
    const std::string last = std::move(items.back());
    items.pop_back();
    return join(items, ", ") + " and " + last;
}

std::string verdict(const Analysis& analysis) {
    const Results& results = analysis.all.balance.overall;
    if (results.independent_games() < min_games) {
        return "There are too few different games to tell whether either side has an advantage.";
    }
    const Estimate score = results.white_score.share();
    const double lead = std::abs(score.value - 0.5);
    const std::string figure = fmt::format(
        "White scores {} in {} games{}.", share_text(results.white_score), results.games(),
        analysis.all.balance.armies.empty() || analysis.all.balance.setups.size() < 2
            ? ""
            : ", over all the match-ups played");
    if (lead <= score.error) return "Neither side shows an advantage: " + figure;
    // The size is named only if the whole interval agrees on it.
    const std::string_view size = lead + score.error < 0.1    ? "a small"
                                  : lead - score.error > 0.15 ? "a large"
                                                              : "an";
    return fmt::format("{} has {} advantage: {}", score.value > 0.5 ? "White" : "Black", size,
                       figure);
}

std::string draws_and_length(const Results& results) {
    if (results.independent_games() < min_games) return "";
    const Termination ending = endings_by_share(results).front();
    return fmt::format(
        "{} of the games are drawn, and a game lasts {} moves on average. The most common ending "
        "is {}, in {} of the games.",
        share_text(results.draw_rate), mean_text(results.turns), termination_text(ending),
        share_text(results.endings.at(ending)));
}

std::string setups(const Analysis& analysis) {
    const std::map<std::string, Results>& all = analysis.all.balance.setups;
    const auto is_measured = [](const auto& setup) {
        return setup.second.independent_games() >= min_games;
    };
    if (all.size() < 2 || !std::ranges::all_of(all, is_measured)) return "";
    const std::string_view noun = analysis.setup_rules.is_per_side ? "match-ups" : "pairs";
    const std::vector<std::string>& lopsided = analysis.lopsided_setups;
    if (lopsided.empty()) {
        return fmt::format("None of the {} {} favours a side by more than chance could explain.",
                           all.size(), noun);
    }
    return fmt::format(
        "{} of the {} {} favour{} a side by more than chance could explain. The most one-sided is "
        "{}, where White scores {}.",
        lopsided.size(), all.size(), noun, lopsided.size() == 1 ? "s" : "",
        analysis.setup_name(lopsided.front()), share_text(all.at(lopsided.front()).white_score));
}

std::string mixture_text(const Analysis& analysis, std::vector<ArmyShare> shares) {
    std::ranges::stable_sort(shares, std::greater(), &ArmyShare::share);
    std::vector<std::string> parts;
    for (const ArmyShare& army : shares) {
        if (army.share < negligible_share) break;
        parts.push_back(
            fmt::format("{:.0f}% {}", 100 * army.share, analysis.option_name(army.letter)));
    }
    return list_text(parts);
}

/// Empty if there are none.
std::string useless_armies(const Analysis& analysis, const std::vector<ArmyShare>& shares) {
    std::vector<std::string> names;
    for (const ArmyShare& army : shares) {
        if (army.is_never_worth_picking()) names.push_back(analysis.option_name(army.letter));
    }
    std::ranges::sort(names);
    if (names.empty()) return "";
    return list_text(names) + (names.size() == 1 ? " is" : " are") + " never worth picking";
}

std::string armies(const Analysis& analysis) {
    if (!analysis.all.mixture) return "";
    const ArmyEquilibrium& mixture = *analysis.all.mixture;
    const std::string text = fmt::format(
        "On these games, White's best mixture of armies is {}, and Black's is {}. White then "
        "scores {}. ",
        mixture_text(analysis, mixture.shares[white]),
        mixture_text(analysis, mixture.shares[black]), percent_text(mixture.white_score, "±"));
    const std::string whites = useless_armies(analysis, mixture.shares[white]);
    const std::string blacks = useless_armies(analysis, mixture.shares[black]);
    if (whites.empty() && blacks.empty()) return text + "The games rule out no army.";
    std::vector<std::string> parts;
    if (!whites.empty()) parts.push_back(whites == blacks ? whites : whites + " for White");
    if (!blacks.empty() && whites != blacks) parts.push_back(blacks + " for Black");
    return fmt::format("{}Against an opponent who picks well, {}.", text, join(parts, ", and "));
}

std::string duels(const Duels& duels) {
    if (duels.won_by_defender.effective_count() < min_games) return "";
    return fmt::format(
        "A game has {} duels. The defender challenges {} of the captures that allow it, and wins "
        "{} of the duels.",
        mean_text(duels.per_game), share_text(duels.fought), share_text(duels.won_by_defender));
}

std::string depth(const Analysis& analysis) {
    if (!analysis.depth_effect) return "";
    const DepthEffect& effect = *analysis.depth_effect;
    const Figures& shallow = analysis.depths.front();
    const Figures& deep = analysis.depths.back();
    std::string text =
        fmt::format("{}: White scores {} at {} nodes a move, and {} at {}.",
                    effect.changes_white_score() ? "White's score changes with depth"
                    : effect.changes_balance() ? "White's overall score shows no change with depth"
                                               : "The verdict shows no change with depth",
                    share_text(shallow.balance.overall.white_score), shallow.nodes,
                    share_text(deep.balance.overall.white_score), deep.nodes);
    if (!effect.changes_white_score()) {
        text += fmt::format(" A change of under {:.0f} points would not show.",
                            std::ceil(100 * effect.white_score_change.error));
    }
    std::vector<std::string> changed;
    for (const char army : effect.changed_armies) changed.push_back(analysis.option_name(army));
    for (const std::string& setup : effect.changed_setups) {
        changed.push_back(analysis.setup_name(setup));
    }
    if (!changed.empty())
        text += fmt::format(" Depth changes the score of {}.", join(changed, "; "));
    if (effect.changes_draw_rate) {
        text += fmt::format(" The draw rate goes from {} to {}.",
                            share_text(shallow.balance.overall.draw_rate),
                            share_text(deep.balance.overall.draw_rate));
    }
    return text;
}

bool has_many_related_games(const Results& results) {
    return results.independent_games() <= 0.9 * static_cast<double>(results.games());
}

std::string related_games(const Balance& balance) {
    const Results& results = balance.overall;
    if (!has_many_related_games(results)) return "";
    return fmt::format(
        "Some games share an opening, and {} repeat{} another. The intervals allow for that: the "
        "{} games weigh as much as {:.0f} unrelated.",
        balance.repeats, balance.repeats == 1 ? "s" : "", results.games(),
        results.independent_games());
}

}  // namespace

std::vector<std::string> findings_of(const Analysis& analysis) {
    const Balance& balance = analysis.all.balance;
    std::vector<std::string> findings = {verdict(analysis),     draws_and_length(balance.overall),
                                         setups(analysis),      armies(analysis),
                                         duels(balance.duels),  depth(analysis),
                                         related_games(balance)};
    std::erase(findings, "");
    return findings;
}

std::vector<std::string> omission_notes(const Analysis& analysis) {
    std::vector<std::string> notes;
    notes.reserve(analysis.omissions.size() + 1);
    const std::string_view noun =
        has_many_related_games(analysis.all.balance.overall) ? "unrelated games" : "games";
    for (const auto& [figure, games] : analysis.omissions) {
        notes.push_back(fmt::format("About {} {} are needed for {}.", games, noun, figure));
    }
    if (analysis.endgames > 0) {
        notes.push_back(
            fmt::format("The balance figures leave out {} games that start from a random endgame.",
                        analysis.endgames));
    }
    return notes;
}

}  // namespace riposte::survey
