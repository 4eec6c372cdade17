#include "movegen/variants/house_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

#include "movegen/chess2/fen.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

/// What a FEN means by leaving out its last fields. It must have a board and a side to move.
constexpr std::array<std::string_view, 6> default_fields = {"", "", "-", "-", "0", "1"};

std::string without_commas(std::string_view value) {
    std::string text(value);
    std::ranges::replace(text, ',', ' ');
    return text;
}

std::string stones_field(Stones stones) {
    return fmt::format("{}{}", stones[white], stones[black]);
}

}  // namespace

Stones parse_start_stones(std::string_view value) {
    const std::string text = without_commas(value);
    const std::vector<std::string_view> words = split_words(text);
    const auto is_count = [](std::string_view word) {
        return word.size() == 1 && word[0] >= '0' && word[0] <= '0' + chess2::max_stones;
    };
    if (words.empty() || words.size() > 2 || !std::ranges::all_of(words, is_count)) {
        throw InputError(fmt::format(
            "startStones must be a number from 0 to {}, or White's and Black's, as in 3 1; not {}",
            chess2::max_stones, quote(value)));
    }
    return {words.front()[0] - '0', words.back()[0] - '0'};
}

ArmySet parse_armies(std::string_view value) {
    const auto refusal = [](std::string_view word) {
        std::vector<std::string_view> tokens(all_armies.size());
        std::ranges::transform(all_armies, tokens.begin(), army_token);
        return InputError(
            fmt::format("armies must list some of {}, not {}", join(tokens), quote(word)));
    };
    std::string text = lowercase(without_commas(value));
    replace_all(text, lowercase(army_name(Army::two_kings)), army_token(Army::two_kings));
    ArmySet armies = 0;
    for (const std::string_view word : split_words(text)) {
        const auto index = std::ranges::find(all_armies, word, army_token) - all_armies.begin();
        if (index == std::ssize(all_armies)) throw refusal(word);
        armies |= army_bit(all_armies[index]);
    }
    if (armies == 0) throw refusal(value);
    return armies;
}

std::string parse_chess2_start_fen(std::string_view value, Stones stones) {
    const std::string fen = bare_fen(value);
    std::vector<std::string_view> fields = split_words(fen);
    if (fields.size() < 2) throw InputError("startFen needs a board and the side to move");
    if (fields.size() > default_fields.size()) {
        const Stones usual = {chess2::starting_stones, chess2::starting_stones};
        const bool has_default_extras =
            fields.size() == chess2::fen_field_count &&
            (fields[6] == "cc" || fields[6] == chess2::unpicked_armies) &&
            (fields[7] == stones_field(stones) || fields[7] == stones_field(usual));
        if (!has_default_extras) {
            throw InputError(
                fmt::format("startFen has six fields; set armies and startStones instead of {}",
                            quote(join(std::span(fields).subspan(default_fields.size())))));
        }
        fields.resize(default_fields.size());
    }
    while (fields.size() < default_fields.size()) fields.push_back(default_fields[fields.size()]);
    return join(fields);
}

std::string unpicked_start_fen(std::string_view fen, Stones stones) {
    const std::vector<std::string_view> fields = split_words(fen);
    return fmt::format("{} {} {}", join(std::span(fields).first(default_fields.size())),
                       chess2::unpicked_armies, stones_field(stones));
}

}  // namespace riposte
