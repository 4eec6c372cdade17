// Internal: games of any variant to and from PGN.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/game.hpp"
#include "movegen/pgn/syntax.hpp"

namespace riposte::pgn {

/// Whether `write` works this tag out by itself, as it does Result, Variant and FEN.
bool is_derived_tag(std::string_view name);

struct Record {
    Game game;
    /// Without the derived ones.
    Tags tags = {};
    /// If it is open, `write` takes the game's own outcome.
    Result result = Result::open;
    /// `comments[n]` follows the first `n` actions. It may be shorter than the game.
    std::vector<std::string> comments = {};
};

/// Ends with a blank line, so that games can be joined. Every action is written in clear, even a
/// choice that is still sealed.
std::string write(const Record& record);

/// Plays a scanned game through. Without a Variant tag, it is of the variant that its FEN shows,
/// or else of `untagged`, or else chess. Throws an InputError that starts "line N: ".
Record replay(const GameText& text, const VariantCatalog& catalog,
              const VariantPtr& untagged = nullptr);

/// `replay` of every game in a text, as `decode_text` gives it.
std::vector<Record> read(std::string_view text, const VariantCatalog& catalog = {},
                         const VariantPtr& untagged = nullptr);

}  // namespace riposte::pgn
