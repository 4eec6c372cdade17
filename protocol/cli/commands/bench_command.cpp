#include <fmt/format.h>

#include "eval/score.hpp"
#include "protocol/bench_report.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace riposte::cli {

int run_bench(Arguments arguments) {
    Flags flags("bench",
                "Searches fixed positions to a fixed depth. The node count is the same on every "
                "machine.",
                "--variant musketeer");
    flags.add_value("depth", "N", "Search to this depth instead, which changes the node count");
    flags.allow_bare_number("depth");
    add_engine_flags(flags);
    if (!flags.parse(arguments)) return exit_done;

    std::optional<int> depth;
    if (flags.has("depth")) depth = flags.integer("depth", 0, 1, max_ply);
    report_bench(read_engine_flags(flags), has_chosen_variant(flags), depth,
                 [](const std::string& line) { fmt::print("{}\n", line); });
    return exit_done;
}

}  // namespace riposte::cli
