#include "movegen/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "movegen/support/error.hpp"

namespace riposte {

std::string lowercase(std::string_view text) {
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), to_lower);
    return result;
}

bool equals_ignoring_case(std::string_view first, std::string_view second) {
    return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [](char a, char b) { return to_lower(a) == to_lower(b); });
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

void replace_all(std::string& text, std::string_view old_part, std::string_view new_part) {
    // Builds a copy, because replacing in place takes quadratic time on a large file.
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = 0; (at = text.find(old_part, done)) != std::string::npos;
         done = at + old_part.size()) {
        result.append(text, done, at - done).append(new_part);
    }
    if (done > 0) text = std::move(result.append(text, done));
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.emplace_back(text.begin(), std::find_if(text.begin(), text.end(), is_space));
    }
    return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (true) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 120;
    std::string result = "'";
    for (const char c : text.substr(0, longest)) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= ' ' && byte <= '~') {
            result += c;
        } else {
            result += fmt::format("\\x{:02X}", byte);
        }
    }
    return result + (text.size() > longest ? "...'" : "'");
}

std::optional<std::int64_t> to_integer(std::string_view text) {
    std::int64_t value = 0;
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    return value;
}

std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t min,
                           std::int64_t max) {
    const auto value = to_integer(text);
    if (!value || *value < min || *value > max) {
        throw InputError(fmt::format("{} must be a whole number from {} to {}, not {}", what, min,
                                     max, quote(text)));
    }
    return *value;
}

std::optional<bool> to_boolean(std::string_view text) {
    const std::string word = lowercase(trim(text));
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
    return std::nullopt;
}

bool parse_boolean(std::string_view text, std::string_view what) {
    if (const auto value = to_boolean(text)) return *value;
    throw InputError(fmt::format("{} must be true or false, not {}", what, quote(text)));
}

}  // namespace riposte
