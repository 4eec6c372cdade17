#include "protocol/bench_report.hpp"

#include <fmt/format.h>

#include "bench/speed/benchmark.hpp"

namespace riposte {

void report_bench(Options options, bool selected_variant_only, std::optional<int> depth,
                  const std::function<void(const std::string&)>& on_line) {
    const VariantPtr chosen = options.variant();
    // A draft has armies, so that the bench searches moves and not the pick.
    const std::string start_fen = chosen->traits().has_armies()
                                      ? Game::from_draft(chosen, Game(chosen).draft()).fen()
                                      : chosen->start_fen;
    std::vector<BenchPosition> positions(bench_positions().begin(), bench_positions().end());
    if (selected_variant_only) {
        std::erase_if(positions, [&](const auto& entry) { return entry.variant != chosen->name; });
        constexpr int start_depth = 13;
        if (positions.empty()) positions.push_back({chosen->name, start_fen, start_depth});
    }

    on_line(fmt::format("CPU path: {}", cpu_level_name(best_cpu_level())));
    on_line(fmt::format("Vectors: {}", vector_level_name(best_vector_level())));
    BenchResult total;
    for (const BenchPosition& position : positions) {
        options.variant_name = position.variant;
        const int plies = depth.value_or(position.depth);
        const BenchResult result = run_bench_position(Game(options.variant(), position.fen), plies,
                                                      best_cpu_level(), options.networks);
        on_line(fmt::format("{:>9}  {} depth {}  {}", result.nodes, position.variant, plies,
                            position.fen));
        total.nodes += result.nodes;
        total.time += result.time;
    }
    on_line(fmt::format("{} nodes {:.0f} nps", total.nodes,
                        static_cast<double>(total.nodes) / std::max(total.time.count(), 1e-6)));
}

}  // namespace riposte
