#include "bench/openings/setups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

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

std::string random_chess960_fen(Random& random) {
    std::string rank(8, ' ');
    const auto place_on_empty = [&](char letter, std::uint64_t empty_before) {
        std::size_t file = rank.find(' ');
        for (; empty_before > 0; --empty_before) file = rank.find(' ', file + 1);
        rank[file] = letter;
    };
    rank[2 * random.below(4)] = 'B';
    rank[2 * random.below(4) + 1] = 'B';
    place_on_empty('Q', random.below(6));
    place_on_empty('N', random.below(5));
    place_on_empty('N', random.below(4));
    for (const char letter : {'R', 'K', 'R'}) place_on_empty(letter, 0);
    const std::string rights = {static_cast<char>('A' + rank.rfind('R')),
                                static_cast<char>('A' + rank.find('R'))};
    return fmt::format("{}/pppppppp/8/8/8/8/PPPPPPPP/{} w {}{} - 0 1", lowercase(rank), rank,
                       rights, lowercase(rights));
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

Game set_up(const VariantPtr& variant, std::string_view setup, Random& random) {
    const SetupRules rules = variant->traits().setup;
    if (variant->chess960 && variant->base_name() == "chess") {
        return {variant, random_chess960_fen(random)};
    }
    Game game(variant);
    if (rules.options.empty()) return game;

    std::string picks(setup);
    if (!rules.is_per_side && random.below(2) == 1) std::ranges::reverse(picks);
    for (const char letter : picks) game.play(pick_token(rules, letter));
    while (game.phase() == Phase::place) game.play(random.pick(game.legal_actions()));
    return game;
}

std::string setup_of(const Game& game) {
    const std::string picks = game.setup();
    return picks.empty() ? "" : setup_name(game.variant().traits().setup, picks[0], picks[1]);
}

}  // namespace riposte::openings
