// Internal: parses the "key=value,key=value" text of flags such as --engine, and its numbers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "search/limits.hpp"

namespace riposte::tournament {

struct KeyValue {
    std::string key;
    std::string value;
};

/// Keeps the order. "\," is a comma inside a value. Throws an InputError that names `flag`.
std::vector<KeyValue> parse_key_values(std::string_view text, std::string_view flag);

/// Throws an InputError that lists the keys of `flag`.
[[noreturn]] void refuse_key(const KeyValue& field, std::string_view flag, std::string_view keys);

/// Parses a number in [min, max]. Throws an InputError that names `what`.
double parse_real(std::string_view text, std::string_view what, double min, double max);

/// Parses seconds ("0.5", "10s") or minutes and seconds ("2:30").
Milliseconds parse_seconds(std::string_view text, std::string_view what);

/// The shortest text that `parse_seconds` reads back.
std::string seconds_text(Milliseconds time);

}  // namespace riposte::tournament
