// Internal: writes the facade's JSON. A JSON library would add much to the rules' download.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include "movegen/support/text.hpp"

namespace riposte::library::json {

inline std::string string(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (is_control(c) || c == '"' || c == '\\') {
            quoted += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            quoted += c;
        }
    }
    return quoted + '"';
}

inline std::string boolean(bool value) { return value ? "true" : "false"; }

/// The value is already JSON, as are the items of `array` and `object`.
inline std::string member(std::string_view name, const std::string& value) {
    return string(name) + ':' + value;
}

inline std::string array(const std::vector<std::string>& values) {
    return '[' + join(values, ",") + ']';
}

inline std::string object(const std::vector<std::string>& members) {
    return '{' + join(members, ",") + '}';
}

inline std::string strings(std::vector<std::string> texts) {
    for (std::string& text : texts) text = string(text);
    return array(texts);
}

}  // namespace riposte::library::json
