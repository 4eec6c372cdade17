// Internal: the endings of three men, solved in memory when first asked for and then kept.
#pragma once

#include <future>

#include "eval/tablebase/table.hpp"

namespace riposte::endings {

/// Returns at once. The work is done on another thread, so that a search on a clock can go on
/// without it. Where there is no thread, the future is a deferred one.
std::shared_future<TablePtr> small_table(const Material& material);

/// Does that thread's work, one table a call. False if none is left.
bool solve_next_small_table();

}  // namespace riposte::endings
