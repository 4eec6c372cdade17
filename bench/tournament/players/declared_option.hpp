// Internal: an option as an engine declares it, in either protocol.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::tournament {

struct DeclaredOption {
    enum class Type { text, spin, check, combo, button };

    std::string name;
    Type type = Type::text;
    std::int64_t min = std::numeric_limits<std::int64_t>::min();
    std::int64_t max = std::numeric_limits<std::int64_t>::max();
    std::vector<std::string> choices = {};

    /// Parses "option name Hash type spin default 1 min 1 max 64". Returns nothing for other lines.
    static std::optional<DeclaredOption> from_uci(std::string_view line);
    /// Parses the value of an XBoard option feature, such as "Skill Level -spin 20 0 20".
    static std::optional<DeclaredOption> from_xboard(std::string_view feature);

    /// Finds a combo choice, ignoring case, and returns the engine's spelling of it.
    std::optional<std::string> find_choice(std::string_view value) const;
    /// Returns the value in the engine's spelling, or throws an InputError. Most engines silently
    /// ignore a bad value, and the match would then measure the wrong settings.
    std::string checked(const std::string& value) const;
};

}  // namespace riposte::tournament
