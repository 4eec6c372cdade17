// Internal: the CPU levels that a test can run here.
#pragma once

#include "movegen/board/cpu.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {

/// Warns if there is only one, since the test then proves less.
inline std::vector<CpuLevel> cpu_levels() {
    if (best_cpu_level() != CpuLevel::portable) return {CpuLevel::portable, best_cpu_level()};
    WARN("skipped for every level but the portable one, which is all that this CPU runs");
    return {CpuLevel::portable};
}

inline std::vector<VectorLevel> vector_levels() {
    std::vector<VectorLevel> levels{VectorLevel::portable, VectorLevel::avx2, VectorLevel::avx512};
    if (std::erase_if(levels, [](VectorLevel level) { return level > best_vector_level(); }) > 0) {
        WARN("skipped for vectors above " << vector_level_name(best_vector_level()));
    }
    return levels;
}

}  // namespace riposte::test
