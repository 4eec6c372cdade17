#include <fmt/format.h>

#include "bench/benchmark.hpp"
#include "eval/score.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace riposte::cli {

int run_bench(Arguments arguments) {
    Flags flags("bench",
                "Searches fixed positions to a fixed depth. The node count is the same on every "
                "machine.",
                "--variant musketeer");
    flags.add_value("depth", "N", "Search this deep instead, which changes the node count");
    add_engine_flags(flags);
    if (!flags.parse(arguments)) return exit_done;

    Options options = read_engine_flags(flags);
    const VariantPtr chosen = options.variant();
    std::vector<BenchPosition> positions(bench_positions().begin(), bench_positions().end());
    if (names_variant(flags)) {
        std::erase_if(positions, [&](const auto& entry) { return entry.variant != chosen->name; });
        constexpr int start_depth = 13;
        if (positions.empty()) positions.push_back({chosen->name, chosen->start_fen, start_depth});
    }

    fmt::print("CPU path: {}\n", cpu_level_name(best_cpu_level()));
    BenchResult total;
    for (const BenchPosition& position : positions) {
        options.variant_name = position.variant;
        const auto depth = static_cast<int>(flags.integer("depth", position.depth, 1, max_ply));
        const BenchResult result = run_bench_position(Game(options.variant(), position.fen), depth);
        fmt::print("{:>9}  {} depth {}  {}\n", result.nodes, position.variant, depth, position.fen);
        total.nodes += result.nodes;
        total.time += result.time;
    }
    fmt::print("{} nodes {:.0f} nps\n", total.nodes,
               static_cast<double>(total.nodes) / std::max(total.time.count(), 1e-6));
    return exit_done;
}

}  // namespace riposte::cli
