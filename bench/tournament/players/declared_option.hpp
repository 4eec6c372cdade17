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

    /// From "option name Hash type spin default 1 min 1 max 64". Nothing for any other line.
    static std::optional<DeclaredOption> from_uci(std::string_view line);
    /// From "Skill Level -spin 20 0 20".
    static std::optional<DeclaredOption> from_xboard(std::string_view feature);

    /// The choice that `value` names, in any case, as the engine spells it.
    std::optional<std::string> find_choice(std::string_view value) const;
    /// The value as the engine spells it, or an InputError. Most engines ignore a bad one in
    /// silence, and the match would measure the wrong thing.
    std::string checked(const std::string& value) const;
};

}  // namespace riposte::tournament
