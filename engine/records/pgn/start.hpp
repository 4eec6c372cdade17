// Internal: the rules and the first position of a record, from its tags or its line of FEN.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/records/pgn/scanner.hpp"
#include "engine/records/pgn/variant_men.hpp"
#include "movegen/game/game.hpp"

namespace riposte::pgn {

struct Start {
    VariantPtr variant;
    /// In the variant's own letters.
    std::optional<std::string> fen = {};
    VariantMen men = {};
    /// What follows the position on a line of EPD.
    std::string operations = {};
    std::vector<std::string> notes = {};

    /// Throws an InputError for a bad FEN.
    Game game() const;
};

/// Without a Variant tag, a game is of the variant that its FEN shows, or else of `untagged`, or
/// else chess. Throws an InputError that starts "line N: ".
Start read_start(const GameText& text, const VariantCatalog& catalog, const VariantPtr& untagged);

VariantPtr with_rule(const VariantPtr& variant, bool Variant::*rule, bool value);

}  // namespace riposte::pgn
