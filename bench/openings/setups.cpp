#include "bench/openings/setups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "movegen/game/shuffle.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::openings {
namespace {

/// The canonical name. A match-up has White's army first, and a piece pair is sorted.
std::string setup_name(const SetupRules& rules, char first, char second) {
    if (rules.is_per_side) return {to_lower(first), to_lower(second)};
    return {std::min(to_upper(first), to_upper(second)),
            std::max(to_upper(first), to_upper(second))};
}

std::string pick_token(const SetupRules& rules, char letter) {
    for (const SetupOption& option : rules.options) {
        if (to_lower(option.letter) == to_lower(letter)) return option.token;
    }
    throw InputError(fmt::format("'{}' is not one of the {}", letter, rules.subject));
}

}  // namespace

std::vector<std::string> select_setups(const Variant& variant, std::string_view wanted) {
    const SetupRules rules = variant.traits().setup;
    std::string letters;
    for (const SetupOption& option : rules.options) letters += option.letter;
    std::set<std::string> all;
    for (const char first : letters) {
        for (const char second : letters) {
            if (rules.allows_same_pick || first != second)
                all.insert(setup_name(rules, first, second));
        }
    }
    if (lowercase(wanted) == "all") {
        return all.empty() ? std::vector<std::string>{""} : std::vector(all.begin(), all.end());
    }
    if (all.empty()) throw InputError(fmt::format("{} has no set-up to choose", variant.name));

    std::set<std::string> chosen;
    for (const std::string_view item : split(wanted, ',')) {
        const std::string_view name = trim(item);
        if (name.size() != 2 || !all.contains(setup_name(rules, name[0], name[1]))) {
            throw InputError(fmt::format("{} is not a {} out of {}", quote(name),
                                         rules.is_per_side
                                             ? "match-up: give White's letter and then Black's"
                                             : "piece pair: give two different letters",
                                         letters));
        }
        chosen.insert(setup_name(rules, name[0], name[1]));
    }
    return {chosen.begin(), chosen.end()};
}

std::vector<std::string> read_setup_flags(const Variant& variant,
                                          const std::optional<std::string>& pieces,
                                          const std::optional<std::string>& armies) {
    const std::string_view subject = variant.traits().setup.subject;
    if (pieces && subject != "pieces") {
        throw InputError("--pieces is for --variant musketeer, not " + variant.name);
    }
    if (armies && subject != "armies") {
        throw InputError("--armies is for --variant chess2, not " + variant.name);
    }
    return select_setups(variant, pieces.value_or(armies.value_or("all")));
}

std::vector<std::string> shuffled(std::vector<std::string> setups, std::uint64_t seed) {
    Random random(seed);
    for (std::size_t left = setups.size(); left > 1; --left) {
        std::swap(setups[left - 1], setups[random.below(left)]);
    }
    return setups;
}

Game set_up(const VariantPtr& variant, std::string_view setup, Random& random) {
    const SetupRules rules = variant->traits().setup;
    Game game = new_game(variant, random);
    std::string picks(setup);
    if (!picks.empty() && !rules.is_per_side && random.below(2) == 1) std::ranges::reverse(picks);
    for (const char letter : picks) {
        // A variant's start position may have the picks made.
        if (game.phase() == Phase::pick || game.phase() == Phase::army) {
            game.play(pick_token(rules, letter));
        }
    }
    while (game.phase() == Phase::place) game.play(random.pick(game.legal_actions()));
    if (const Outcome outcome = game.outcome(); outcome.is_over()) {
        throw InputError(fmt::format("a game of {} is over before its first move ({}): {}",
                                     variant->name, outcome.reason, game.fen()));
    }
    return game;
}

std::string setup_of(const Game& game) {
    const std::string picks = game.setup();
    return picks.empty() ? "" : setup_name(game.variant().traits().setup, picks[0], picks[1]);
}

}  // namespace riposte::openings
