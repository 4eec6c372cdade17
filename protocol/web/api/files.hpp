// Internal: loads PGN, FEN and EPD for the page, and formats a position for copying.
#pragma once

#include <optional>

#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// The limit for one game of a file, which bounds memory use.
inline constexpr std::size_t max_game_megabytes = 2;
inline constexpr std::size_t max_titles = 10'000;

struct LoadRequest {
    /// The game to load. If it is not set, a file of several games gives their titles from `first`
    /// on.
    std::optional<std::size_t> index;
    std::size_t first = 0;
    /// The user's choice for games that do not show their variant, or null.
    VariantPtr variant;
};

/// Reads the bytes of a FEN, EPD or PGN file, one game at a time.
Json load_file(std::string_view bytes, const LoadRequest& wanted, const VariantCatalog& catalog);

/// Returns the FEN of the current position, or PGN tags if the FEN alone would be read as another
/// variant.
std::string position_text(const Game& game, const VariantCatalog& catalog);

}  // namespace riposte::web
