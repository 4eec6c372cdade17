// Internal: a position as the page's editor holds it, in a Draft of page/state/types.js.
#pragma once

#include "protocol/web/api/json.hpp"

namespace riposte::web {

/// Of the last position. Whatever is yet to be picked or placed gets a plain value.
Json draft_json(const Game& played);

/// Throws an InputError that says why it is not legal. Unlike a FEN, it may claim no right that
/// its pieces cannot have.
Game read_draft(const Json& json, const VariantCatalog& catalog);

}  // namespace riposte::web
