// Internal: generates a tablebase by retrograde analysis.
#pragma once

#include "eval/tablebase/table.hpp"

namespace riposte::tablebase {

struct GeneratorProgress {
    std::size_t slices_done;
    std::size_t slices;
    /// The length of the mates that are being found.
    int plies;
};

/// `table_for` must return the table of each of the material's successors. The result does not
/// depend on the number of threads. Throws an InputError if a mate exceeds `max_mate_plies`.
TablePtr generate_table(const Material& material,
                        const std::function<TablePtr(const Material&)>& table_for, int threads = 1,
                        const std::function<void(GeneratorProgress)>& on_progress = {});

}  // namespace riposte::tablebase
