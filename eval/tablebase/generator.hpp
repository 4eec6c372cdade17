// Internal: solves an ending by retrograde analysis.
#pragma once

#include "eval/tablebase/table.hpp"

namespace riposte::endings {

struct Stride {
    std::size_t slices_done;
    std::size_t slices;
    /// The length of the mates that are being found.
    int plies;
};

/// `table_for` is asked for each of the material's successors. The result does not depend on the
/// number of threads. Throws an InputError if a mate is too long to count.
TablePtr generate_table(const Material& material,
                        const std::function<TablePtr(const Material&)>& table_for, int threads = 1,
                        const std::function<void(Stride)>& on_progress = {});

}  // namespace riposte::endings
