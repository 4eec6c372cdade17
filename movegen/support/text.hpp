// Internal: small string helpers that every parser shares. ASCII only, whatever the locale.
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
bool equals_in_any_case(std::string_view first, std::string_view second);
std::string_view trim(std::string_view text);
void replace_all(std::string& text, std::string_view old_part, std::string_view new_part);

/// The runs of text between white space.
std::vector<std::string_view> split_words(std::string_view text);

/// The pieces between separators, empty ones included.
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

/// The user's text for an error message: in quotes, on one line, and cut short if long.
std::string quote(std::string_view text);

/// The whole of `text` as a decimal integer, or nothing.
std::optional<std::int64_t> to_integer(std::string_view text);

/// The whole of `text` as an integer in [min, max]. Throws an InputError that names `what`.
std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t min,
                           std::int64_t max);

}  // namespace riposte
