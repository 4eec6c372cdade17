// Internal: small tablebases, which are generated in memory on first use and then kept.
#pragma once

#include <future>

#include "eval/tablebase/table.hpp"

namespace riposte::tablebase {

/// Returns at once. Another thread generates the table, so that a timed search need not wait.
///
/// If no thread can be started, a three-piece table gets a deferred future, and a larger one gets
/// an invalid future. A larger table is null if it does not fit in memory.
std::shared_future<TablePtr> small_table(const Material& material);

/// Generates one deferred table. Returns false if none is left.
bool solve_next_small_table();

}  // namespace riposte::tablebase
