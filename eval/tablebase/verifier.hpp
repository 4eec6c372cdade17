// Internal: verifies a tablebase with the engine's move generator, which the generator does not
// use.
#pragma once

#include "eval/tablebase/table_set.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::tablebase {

/// Returns the FEN of a position whose value does not follow from those of its successors, if there
/// is one. `game` is any position of the variant, and supplies the promotions. `tables` must hold
/// the material's table and its dependencies.
std::optional<std::string> find_wrong_value(const chess::Position& game, const Material& material,
                                            const TableSetPtr& tables, int threads = 1);

}  // namespace riposte::tablebase
