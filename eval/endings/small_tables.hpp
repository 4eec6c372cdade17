// Internal: the endings of three men, solved in memory when first asked for and then kept.
#pragma once

#include <future>

#include "eval/endings/table.hpp"

namespace riposte::endings {

/// Returns at once. The work is done on another thread, so that a search on a clock can go on
/// without it.
std::shared_future<TablePtr> small_table(const Material& material);

}  // namespace riposte::endings
