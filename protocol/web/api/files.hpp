// Internal: the text that the page loads and saves.
#pragma once

#include <optional>

#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// Of one game in a file, so that no file needs much memory.
inline constexpr std::size_t max_game_megabytes = 2;
inline constexpr std::size_t max_titles = 10'000;

struct Wanted {
    /// The game to read. Without it, a file of several games gives their titles, from `first` on.
    std::optional<std::size_t> index;
    std::size_t first = 0;
    /// For text that does not show its own.
    VariantPtr variant;
};

/// Reads the bytes of a FEN, EPD or PGN file, one game at a time.
Json load_file(std::string_view bytes, const Wanted& wanted, const VariantCatalog& catalog);

/// The FEN of the last position, or tags where a FEN alone would be read as another game.
std::string position_text(const Game& game, const VariantCatalog& catalog);

}  // namespace riposte::web
