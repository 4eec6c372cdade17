#include "bench/tournament/players/xboard_messages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/text.hpp"

namespace riposte::tournament {

std::vector<KeyValue> parse_features(std::string_view text) {
    std::vector<KeyValue> features;
    for (std::size_t equals = 0; (equals = text.find('=')) != std::string_view::npos;) {
        const std::string_view name = trim(text.substr(0, equals));
        const bool is_quoted = text.substr(equals + 1).starts_with('"');
        text.remove_prefix(equals + (is_quoted ? 2 : 1));
        const std::string_view value = text.substr(0, text.find(is_quoted ? '"' : ' '));
        features.push_back({std::string(name), std::string(value)});
        text.remove_prefix(std::min(value.size() + 1, text.size()));
    }
    return features;
}

std::optional<ReportedScore> parse_thinking_score(const std::vector<std::string_view>& words) {
    constexpr std::int64_t mate = 100'000;
    if (words.size() < 4 || !to_integer(words[2])) return std::nullopt;
    // A last '?' or '!' marks a bound, and a line in parentheses comes from the engine's book.
    if (words.back().ends_with('?') || words.back().ends_with('!')) return std::nullopt;
    if (words[0] == "0" && words.size() > 4 && words[4].starts_with('(')) return std::nullopt;
    const auto depth = to_integer(words[0].substr(0, words[0].find_first_of(".&")));
    const auto score = parse_score(words[1]);
    if (!depth || !score) return std::nullopt;
    if (*score > -mate && *score < mate) return ReportedScore::of(*depth, *score, false);
    return ReportedScore::of(*depth, *score > 0 ? *score - mate : *score + mate, true);
}

bool is_resignation(std::string_view line, Color side) {
    const auto starts = [&](const std::string& text) { return line.starts_with(text); };
    const std::string us(side_name(side));
    const std::string them(side_name(~side));
    if (line == "resign" || line == "resigns" || starts("resign ") || starts("computer resigns") ||
        starts(us + " resigns") || starts("opponent mates") || starts(them + " mates") ||
        starts(them + " wins") || line == them || line.starts_with(result_text(win_for(~side)))) {
        return true;
    }
    // Any result is a resignation if its comment says so.
    const std::string comment = lowercase(line);
    return (line.starts_with(result_text(win_for(side))) || starts("1/2-1/2")) &&
           comment.find("resign") != std::string::npos &&
           comment.find(lowercase(them) + " resign") == std::string::npos;
}

bool is_error_message(std::string_view line) {
    const std::string lower = lowercase(line);
    return lower.starts_with("error") || lower.starts_with("illegal move") ||
           lower.starts_with("tellusererror");
}

std::string option_command(const DeclaredOption& option, const std::string& value) {
    if (option.type == DeclaredOption::Type::button) return fmt::format("option {}\n", option.name);
    std::string sent = option.checked(value);
    if (option.type == DeclaredOption::Type::check) sent = sent == "true" ? "1" : "0";
    return fmt::format("option {}={}\n", option.name, sent);
}

}  // namespace riposte::tournament
