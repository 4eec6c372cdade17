// Internal: helpers for a UCI command that is split into words.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include "movegen/game/action.hpp"
#include "movegen/support/text.hpp"

namespace riposte::uci {

using Words = std::span<const std::string_view>;

/// The words before and after the first `keyword`.
inline std::pair<Words, Words> split_at(Words words, std::string_view keyword) {
    const auto found = std::find(words.begin(), words.end(), keyword);
    return {{words.begin(), found}, {found == words.end() ? found : found + 1, words.end()}};
}

/// The part of the line that the words came from. It keeps the spacing, which matters in a path.
inline std::string_view original_text(Words words) {
    if (words.empty()) return {};
    return {words.front().data(), words.back().data() + words.back().size()};
}

/// Whether `word` could be meant as an action. UCI says to skip unknown words, but skipping a bad
/// move would leave us in the wrong position. So a word is skipped only if it is all letters, and
/// only in a phase whose actions do not look like that.
inline bool may_be_action(std::string_view word, Phase phase = Phase::move) {
    constexpr std::string_view word_actions = " decline gain drain pass null ";
    const auto is_plain = [](char c) { return is_lower(to_lower(c)) || c == '_'; };
    return is_setup(phase) || is_duel(phase) || word.size() < 3 ||
           !std::all_of(word.begin(), word.end(), is_plain) ||
           word_actions.find(' ' + lowercase(word) + ' ') != std::string_view::npos;
}

}  // namespace riposte::uci
