// Internal: the "key=value,key=value" text that several flags take.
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

/// In their order. "\," is a comma inside a value. Throws an InputError that names `flag`.
std::vector<KeyValue> parse_key_values(std::string_view text, std::string_view flag);

/// Throws an InputError that lists the keys of `flag`.
[[noreturn]] void refuse_key(const KeyValue& field, std::string_view flag, std::string_view keys);

/// The whole of `text` as a number in [min, max]. Throws an InputError that names `what`.
double parse_real(std::string_view text, std::string_view what, double min, double max);

/// Seconds, or minutes and seconds as in "2:30", with an optional "s".
Milliseconds parse_seconds(std::string_view text, std::string_view what);

/// The shortest text that `parse_seconds` reads back.
std::string seconds_text(Milliseconds time);

}  // namespace riposte::tournament
