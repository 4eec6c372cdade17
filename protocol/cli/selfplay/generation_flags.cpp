#include "protocol/cli/selfplay/generation_flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <limits>

#include "movegen/support/error.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace riposte::cli {
namespace {

class ProgressBar {
public:
    explicit ProgressBar(std::int64_t planned) : planned_(planned) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { draw(""); }

    /// Call after each game. `games` includes those of an earlier run.
    void show(std::int64_t games) {
        constexpr std::int64_t width = 30;
        const std::int64_t total = std::max(planned_, games);
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
        const std::int64_t left = std::llround(elapsed.count() / ++played_ * (total - games));
        draw(fmt::format("[{:<{}}] {} of {} games, {}:{:02}:{:02} left",
                         std::string(width * games / total, '#'), width, games, total, left / 3600,
                         left / 60 % 60, left % 60));
    }

private:
    void draw(const std::string& line) const {
        // fmt::print would throw, and so end the run, if the terminal were closed.
        if (is_shown_) std::fprintf(stderr, "\r\x1B[K%s", line.c_str());
    }

    std::int64_t planned_;
    double played_ = 0;
    bool is_shown_ = shows_progress();
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

void add_generation_flags(Flags& flags, const GenerationDefaults& defaults) {
    flags.add_value("games", "N",
                    "The number of games, over all shards" +
                        (defaults.games > 0 ? fmt::format(" (default {})", defaults.games) : ""));
    flags.add_value("nodes", "N",
                    fmt::format("Soft node limit for each move (default {})", defaults.nodes));
    flags.add_value("threads", "N",
                    fmt::format("Games to play at once (default {})", defaults.threads));
    flags.add_value("seed", "N", "The random seed (default 1)");
    flags.add_value("shard", "I/N", "Play only every Nth game, starting with game I");
    add_engine_flags(flags);
}

selfplay::GenerationSettings read_generation_flags(const Flags& flags, const Options& options,
                                                   const GenerationDefaults& defaults) {
    // The file stores the variant but no options, so the variant alone must define the rules.
    if (options.chess960 || options.check_forfeits_gate) {
        throw InputError("self-play does not support UCI_Chess960 or CheckForfeitsGate");
    }
    return {
        .play = {.variant = options.catalog.find(options.variant_name),
                 .networks = options.networks,
                 .nodes = static_cast<std::uint64_t>(
                     flags.integer("nodes", defaults.nodes, 1, selfplay::max_nodes)),
                 .seed = static_cast<std::uint64_t>(
                     flags.integer("seed", 1, 0, std::numeric_limits<std::int64_t>::max())),
                 .tables = options.tables},
        .folder = flags.text("out"),
        .games = flags.integer("games", defaults.games, 1, 1'000'000'000'000),
        .shard = Shard::parse(flags.text("shard", "1/1")),
        .threads = static_cast<int>(flags.integer("threads", defaults.threads, 1, max_threads))};
}

selfplay::Progress generate_with_progress(const selfplay::GenerationSettings& generation) {
    ProgressBar bar(generation.shard.share_of(generation.games));
    return generate(generation, [&](selfplay::Progress progress) { bar.show(progress.games); });
}

}  // namespace riposte::cli
