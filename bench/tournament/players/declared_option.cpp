#include "bench/tournament/players/declared_option.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

DeclaredOption::Type option_type_named(std::string_view word) {
    using Type = DeclaredOption::Type;
    if (word == "spin" || word == "slider") return Type::spin;
    if (word == "button" || word == "save" || word == "reset") return Type::button;
    return word == "check" ? Type::check : word == "combo" ? Type::combo : Type::text;
}

}  // namespace

std::optional<DeclaredOption> DeclaredOption::from_uci(std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    if (words.size() < 3 || words[0] != "option") return std::nullopt;
    auto word = std::find(words.begin() + 2, words.end(), "type");
    DeclaredOption option{join(std::vector(words.begin() + 2, word))};
    const auto is_keyword = [](std::string_view text) {
        return text == "default" || text == "min" || text == "max" || text == "var";
    };
    while (word != words.end()) {
        const auto next = std::find_if(word + 1, words.end(), is_keyword);
        const std::string value = join(std::vector(word + 1, next));
        if (*word == "type") option.type = option_type_named(value);
        if (*word == "min") option.min = to_integer(value).value_or(option.min);
        if (*word == "max") option.max = to_integer(value).value_or(option.max);
        if (*word == "var") option.choices.push_back(value);
        word = next;
    }
    return option;
}

std::optional<DeclaredOption> DeclaredOption::from_xboard(std::string_view feature) {
    const std::size_t dash = feature.find(" -");
    if (dash == std::string_view::npos) return std::nullopt;
    DeclaredOption option{std::string(feature.substr(0, dash))};
    const std::vector<std::string_view> words = split_words(feature.substr(dash));
    option.type = option_type_named(words[0].substr(1));
    if (option.type == Type::spin && words.size() == 4) {
        option.min = to_integer(words[2]).value_or(option.min);
        option.max = to_integer(words[3]).value_or(option.max);
    }
    for (auto word = words.begin(); option.type == Type::combo && word != words.end();) {
        const auto next = std::find(word + 1, words.end(), "///");
        const std::string choice = join(std::vector(word + 1, next));
        // A star marks the default.
        option.choices.push_back(choice.substr(choice.starts_with('*') ? 1 : 0));
        word = next;
    }
    return option;
}

std::optional<std::string> DeclaredOption::find_choice(std::string_view value) const {
    for (const std::string& choice : choices) {
        if (equals_ignoring_case(choice, value)) return choice;
    }
    return std::nullopt;
}

std::string DeclaredOption::checked(const std::string& value) const {
    if (type == Type::spin) parse_integer(value, name, min, max);
    if (type == Type::check) return parse_boolean(value, name) ? "true" : "false";
    if (type != Type::combo) return value;
    if (const auto choice = find_choice(value)) return *choice;
    throw InputError(
        fmt::format("{} must be one of {}, not {}", name, join(choices, ", "), quote(value)));
}

}  // namespace riposte::tournament
