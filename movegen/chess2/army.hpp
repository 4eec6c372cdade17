// Internal: the six armies of Chess 2.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace riposte {

enum class Army : std::uint8_t { classic, nemesis, empowered, reaper, two_kings, animals };

inline constexpr std::array<Army, 6> all_armies = {Army::classic, Army::nemesis,   Army::empowered,
                                                   Army::reaper,  Army::two_kings, Army::animals};

/// The action token that picks it.
constexpr std::string_view army_token(Army army) {
    constexpr std::array<std::string_view, 6> tokens = {"classic", "nemesis",  "empowered",
                                                        "reaper",  "twokings", "animals"};
    return tokens[static_cast<int>(army)];
}

/// Its letter in FEN.
constexpr char army_letter(Army army) { return "cnerka"[static_cast<int>(army)]; }

}  // namespace riposte
