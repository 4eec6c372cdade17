// Internal: converts between positions of the chess family and an editor's drafts.
#pragma once

#include <string>

#include "movegen/chess/position.hpp"
#include "movegen/game/draft.hpp"

namespace riposte::chess {

/// Musketeers that are not yet picked become the default pair. Those not yet placed are gone.
PositionDraft draft_of(const Position& position);

/// The draft as a FEN. Throws an InputError if its musketeers do not fit the board.
std::string write_draft(const Variant& variant, const PositionDraft& draft);

}  // namespace riposte::chess
