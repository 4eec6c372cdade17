// Internal: what a search found, as the page's analysis panel shows it.
#pragma once

#include "protocol/web/snapshot.hpp"
#include "protocol/web/thinker.hpp"

namespace riposte::web {

/// Searches, and returns a Report of page/types.js. Before a sealed choice it gives the odds of
/// the side that will answer as well.
Json analyse(Thinker& thinker, const Question& question);

}  // namespace riposte::web
