#include "bench/tournament/key_values.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {

std::vector<KeyValue> parse_key_values(std::string_view text, std::string_view flag) {
    std::vector<std::string> items;
    for (const std::string_view piece : split(text, ',')) {
        if (!items.empty() && items.back().ends_with('\\')) {
            items.back().back() = ',';
            items.back() += piece;
        } else {
            items.emplace_back(piece);
        }
    }
    std::vector<KeyValue> fields;
    for (const std::string_view item : items) {
        if (trim(item).empty()) continue;
        const std::size_t equals = item.find('=');
        if (equals == std::string_view::npos) {
            throw InputError(
                fmt::format("{} takes key=value,key=value, but {} has no '='", flag, quote(item)));
        }
        fields.push_back(
            {std::string(trim(item.substr(0, equals))), std::string(item.substr(equals + 1))});
    }
    return fields;
}

void refuse_key(const KeyValue& field, std::string_view flag, std::string_view keys) {
    throw InputError(fmt::format("{} has no key {}; it has {}", flag, quote(field.key), keys));
}

double parse_real(std::string_view text, std::string_view what, double min, double max) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc() || result.ptr != end || !(value >= min && value <= max)) {
        throw InputError(
            fmt::format("{} must be a number from {} to {}, not {}", what, min, max, quote(text)));
    }
    return value;
}

Milliseconds parse_seconds(std::string_view text, std::string_view what) {
    constexpr double max_seconds = 1e6;
    if (text.ends_with('s')) text.remove_suffix(1);
    double seconds = 0;
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
        seconds = 60 * parse_real(text.substr(0, colon), what, 0, max_seconds / 100);
        text.remove_prefix(colon + 1);
    }
    seconds += parse_real(text, what, 0, max_seconds);
    const Milliseconds time(std::llround(1000 * seconds));
    if (seconds > 0 && time.count() == 0) {
        throw InputError(fmt::format("{} is less than a millisecond", what));
    }
    return time;
}

std::string seconds_text(Milliseconds time) {
    return fmt::format("{:.10g}", static_cast<double>(time.count()) / 1000);
}

}  // namespace riposte::tournament
