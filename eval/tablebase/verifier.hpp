// Internal: checks a table with the engine's own move generator, which had no part in making it.
#pragma once

#include "eval/tablebase/table_set.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::endings {

/// Returns the FEN of a position whose value does not follow from those of its successors, if there
/// is one. `game` is any position of the game that the material is from, for its promotions, and
/// `tables` must have the material and all that it needs.
std::optional<std::string> find_wrong_value(const chess::Position& game, const Material& material,
                                            const TableSetPtr& tables, int threads = 1);

}  // namespace riposte::endings
