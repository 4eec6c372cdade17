// Internal: string helpers shared by all parsers. They handle ASCII only and ignore the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

std::string lowercase(std::string_view text);
bool equals_ignoring_case(std::string_view first, std::string_view second);
std::string_view trim(std::string_view text);
void replace_all(std::string& text, std::string_view old_part, std::string_view new_part);

/// Splits at white space. No word is empty.
std::vector<std::string_view> split_words(std::string_view text);

/// Splits at each separator, and keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);

template <class Words>
std::string join(const Words& words, std::string_view separator = " ") {
    std::string joined;
    std::string_view before;
    for (const auto& word : words) {
        joined.append(before).append(word);
        before = separator;
    }
    return joined;
}

/// Formats user input for an error message: quoted, escaped to one line, and truncated if long.
std::string quote(std::string_view text);

/// Parses all of `text` as a decimal integer.
std::optional<std::int64_t> to_integer(std::string_view text);

/// Parses all of `text` as an integer in [min, max]. Throws an InputError that names `what`.
std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t min,
                           std::int64_t max);

/// Parses "true", "false", "1" or "0", ignoring case and surrounding white space.
std::optional<bool> to_boolean(std::string_view text);

/// Like `to_boolean`, but throws an InputError that names `what`.
bool parse_boolean(std::string_view text, std::string_view what);

}  // namespace riposte
