#include "bench/openings/setups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::openings {
namespace {

/// The letters of the variant's armies or musketeers.
std::string setup_letters(const Variant& variant) {
    std::string letters;
    if (variant.family == Family::chess2) {
        for (const Army army : all_armies) letters += army_letter(army);
    } else if (variant.gating == Gating::musketeer) {
        for (std::size_t kind = 0; kind < variant.pieces.size(); ++kind) {
            if ((variant.reserves >> kind & 1) != 0) letters += variant.pieces[kind].letter;
        }
    }
    return letters;
}

/// The canonical name. A match-up has White's army first, and a piece pair is sorted.
std::string setup_name(const Variant& variant, char first, char second) {
    if (variant.family == Family::chess2) return {to_lower(first), to_lower(second)};
    return {std::min(to_upper(first), to_upper(second)),
            std::max(to_upper(first), to_upper(second))};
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
    const std::string letters = setup_letters(variant);
    const bool is_match_up = variant.family == Family::chess2;
    std::set<std::string> all;
    for (const char first : letters) {
        for (const char second : letters) {
            if (is_match_up || variant.allows_twins || first != second)
                all.insert(setup_name(variant, first, second));
        }
    }
    if (lowercase(wanted) == "all") {
        return all.empty() ? std::vector<std::string>{""} : std::vector(all.begin(), all.end());
    }
    if (all.empty()) throw InputError(fmt::format("{} has no set-up to choose", variant.name));

    std::set<std::string> chosen;
    for (const std::string_view item : split(wanted, ',')) {
        const std::string_view name = trim(item);
        if (name.size() != 2 || !all.contains(setup_name(variant, name[0], name[1]))) {
            throw InputError(fmt::format("{} is not a {} out of {}", quote(name),
                                         is_match_up
                                             ? "match-up: give White's letter and then Black's"
                                             : "piece pair: give two different letters",
                                         letters));
        }
        chosen.insert(setup_name(variant, name[0], name[1]));
    }
    return {chosen.begin(), chosen.end()};
}

Game set_up(const VariantPtr& variant, std::string_view setup, Random& random) {
    Game game(variant);
    if (variant->family == Family::chess2) {
        const std::string letters = setup_letters(*variant);
        for (const char letter : setup) game.play(army_token(all_armies.at(letters.find(letter))));
    } else if (variant->gating == Gating::musketeer) {
        const std::size_t first = random.below(2);
        game.play(setup.substr(first, 1));
        game.play(setup.substr(1 - first, 1));
        while (game.phase() == Phase::place) game.play(random.pick(game.legal_actions()));
    } else if (variant->chess960 && variant->base_name() == "chess") {
        return {variant, random_chess960_fen(random)};
    }
    return game;
}

std::string setup_of(const Game& game) {
    const BoardView view = game.view();
    const Variant& variant = game.variant();
    if (view.armies) return {army_letter(view.armies->front()), army_letter(view.armies->back())};
    if (variant.gating != Gating::musketeer || view.reserves.size() != 2) return "";
    return setup_name(variant, variant.pieces[view.reserves[0]].letter,
                      variant.pieces[view.reserves[1]].letter);
}

}  // namespace riposte::openings
