// Internal: what a search found, as the page's analysis panel shows it.
#pragma once

#include "protocol/web/api/engine_pool.hpp"
#include "protocol/web/api/snapshot.hpp"

namespace riposte::web {

/// Searches, and returns a Report (see page/state/types.js). Before a sealed choice, the report has
/// the odds of both sides.
Json analyse(EngineLease& lease, const SearchRequest& request);

}  // namespace riposte::web
