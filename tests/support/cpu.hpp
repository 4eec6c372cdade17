// Internal: the CPU levels that a test can run here.
#pragma once

#include "movegen/board/cpu.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {

/// Says so aloud if there is only one, since the test then proves less.
inline std::vector<CpuLevel> cpu_levels() {
    if (best_cpu_level() != CpuLevel::portable) return {CpuLevel::portable, best_cpu_level()};
    WARN("skipped for every level but the portable one, which is all that this CPU runs");
    return {CpuLevel::portable};
}

}  // namespace riposte::test
