// Internal: reads and writes PGN for every variant.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/records/pgn/record.hpp"
#include "engine/records/pgn/scanner.hpp"
#include "engine/records/pgn/start.hpp"

namespace riposte::pgn {

/// Writes the PGN standard's export form, with a blank line at the end so that games can be joined.
/// Every action is written, even a choice that is still sealed.
std::string write(const Record& record);

/// Plays a scanned game, and builds its tree. Any line ends at a null move, and a variation also
/// ends at an illegal move, with a note. Throws an InputError that starts "line N: ".
Record replay(const GameText& text, const VariantCatalog& catalog,
              const VariantPtr& untagged = nullptr);

/// Plays only the main line, for at most `plies` normal turns. Errors after those are ignored.
Record replay_opening(const GameText& text, const Start& start, std::optional<int> plies);

/// Replays every game in a text from `decode_text`.
std::vector<Record> read(std::string_view text, const VariantCatalog& catalog = {},
                         const VariantPtr& untagged = nullptr);

}  // namespace riposte::pgn
