// Internal: finds the variant and start position of a game from its tags or its line of FEN.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/records/pgn/piece_letter_map.hpp"
#include "engine/records/pgn/scanner.hpp"
#include "movegen/game/game.hpp"

namespace riposte::pgn {

struct Start {
    VariantPtr variant;
    /// With the variant's own piece letters.
    std::optional<std::string> fen = {};
    PieceLetterMap piece_letters = {};
    /// The operations of a line of EPD.
    std::string operations = {};
    std::vector<std::string> notes = {};

    /// Throws an InputError for a bad FEN.
    Game game() const;
};

/// `untagged` is the user's choice for games that have no Variant tag, or null. Throws an
/// InputError that starts "line N: ".
Start read_start(const GameText& text, const VariantCatalog& catalog, const VariantPtr& untagged);

}  // namespace riposte::pgn
