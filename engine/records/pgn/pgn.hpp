// Internal: records of any variant to and from PGN.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/records/pgn/record.hpp"
#include "engine/records/pgn/scanner.hpp"
#include "engine/records/pgn/start.hpp"

namespace riposte::pgn {

/// Ends with a blank line, so that games can be joined. Every action is written in clear, even a
/// choice that is still sealed.
std::string write(const Record& record);

/// Plays a scanned game through, from its `read_start`. A line ends early, with a note, at a null
/// move, and so does a variation at a bad move. Throws an InputError that starts "line N: ".
Record replay(const GameText& text, const VariantCatalog& catalog,
              const VariantPtr& untagged = nullptr);

/// Only the main line, up to `plies` normal turns. Whatever follows those does not matter.
Record replay_opening(const GameText& text, const Start& start, std::optional<int> plies);

/// `replay` of every game in a text, as `decode_text` gives it.
std::vector<Record> read(std::string_view text, const VariantCatalog& catalog = {},
                         const VariantPtr& untagged = nullptr);

}  // namespace riposte::pgn
