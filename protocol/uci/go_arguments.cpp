#include "protocol/uci/go_arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/uci/words.hpp"

namespace riposte::uci {
namespace {

constexpr std::array<std::string_view, 9> keywords_with_number = {
    "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"};

bool takes_number(std::string_view word) {
    return std::find(keywords_with_number.begin(), keywords_with_number.end(), word) !=
           keywords_with_number.end();
}

int as_count(std::int64_t value) {
    return static_cast<int>(std::clamp<std::int64_t>(value, 0, std::numeric_limits<int>::max()));
}

void set_number(Limits& limits, std::array<Milliseconds, 2>& increments, std::string_view keyword,
                std::int64_t value) {
    const Color color = keyword.starts_with('w') ? white : black;
    if (keyword == "wtime" || keyword == "btime") {
        // A missing clock counts as empty: moving at once is safer than never moving.
        if (!limits.clocks[~color]) limits.clocks[~color] = PlayerClock{};
        limits.clocks[color] = PlayerClock{Milliseconds(value)};
    }
    if (keyword == "winc" || keyword == "binc") increments[color] = Milliseconds(value);
    if (keyword == "movestogo") limits.moves_to_go = as_count(value);
    if (keyword == "depth") limits.depth = as_count(value);
    if (keyword == "nodes") limits.nodes = std::max<std::int64_t>(value, 0);
    if (keyword == "mate") limits.mate = as_count(value);
    if (keyword == "movetime") limits.move_time = Milliseconds(value);
}

}  // namespace

GoArguments read_go_arguments(std::span<const std::string_view> words, const Game& game) {
    GoArguments result;
    Limits& limits = result.limits;
    std::array<Milliseconds, 2> increments{};
    bool in_searchmoves = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        if (takes_number(word)) {
            const std::string_view text = ++at < words.size() ? words[at] : "";
            const auto value = to_integer(text);
            if (!value) {
                throw InputError(fmt::format("{} needs a whole number, not {}", word, quote(text)));
            }
            set_number(limits, increments, word, *value);
        } else if (word == "infinite" || word == "ponder") {
            (word == "ponder" ? limits.ponder : limits.infinite) = true;
        } else if (word == "searchmoves") {
            in_searchmoves = true;
        } else if (in_searchmoves && may_be_action(word, game.phase())) {
            limits.candidates.push_back(game.parse(word));
        } else {
            result.unknown_words.push_back(word);
        }
    }
    for (const Color color : colors) {
        if (limits.clocks[color]) limits.clocks[color]->increment = increments[color];
    }
    if (limits.infinite) limits.clocks = {};
    return result;
}

}  // namespace riposte::uci
