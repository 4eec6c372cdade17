#include <fmt/format.h>

#include <limits>

#include "bench/selfplay/generation.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace riposte::cli {

int run_selfplay(Arguments arguments) {
    Flags flags("selfplay",
                "Generates games for `riposte train`. Run the same command to resume, or raise "
                "--games to add games.",
                "--variant musketeer --games 100000 --threads 2 --out games/musketeer");
    flags.add_value("out", "DIR", "The folder for the games");
    flags.add_value("games", "N", "The number of games, over all shards");
    flags.add_value("nodes", "N", "Soft node limit for each move (default 2000)");
    flags.add_value("endings", "PERCENT", "Games that start from a random endgame (default 0)");
    flags.add_value("threads", "N", "Games to play at once (default 1)");
    flags.add_value("seed", "N", "The random seed (default 1)");
    flags.add_value("shard", "I/N", "Play only every Nth game, starting with game I");
    add_engine_flags(flags);
    if (!flags.parse(arguments)) return exit_done;
    if (flags.text("out").empty() || !flags.has("games"))
        throw InputError("give --out and --games; see --help");

    const Options options = read_engine_flags(flags);
    // The file stores the variant but no options, so the variant alone must define the rules.
    const VariantPtr variant = options.catalog.find(options.variant_name);
    if (options.chess960 || options.check_forfeits_gate) {
        throw InputError("self-play does not support UCI_Chess960 or CheckForfeitsGate");
    }
    const selfplay::GenerationSettings generation{
        .play = {variant, options.networks,
                 static_cast<std::uint64_t>(flags.integer("nodes", 2000, 1, 1'000'000'000)),
                 static_cast<std::uint64_t>(
                     flags.integer("seed", 1, 0, std::numeric_limits<std::int64_t>::max())),
                 static_cast<int>(flags.integer("endings", 0, 0, 100)), options.tables},
        .folder = flags.text("out"),
        .games = flags.integer("games", 0, 1, 1'000'000'000'000),
        .shard = Shard::parse(flags.text("shard", "1/1")),
        .threads = static_cast<int>(flags.integer("threads", 1, 1, max_threads))};

    print_evaluation_note(options);
    const std::int64_t share = generation.shard.share_of(generation.games);
    const bool is_terminal = shows_progress();
    const selfplay::Progress total = generate(generation, [&](selfplay::Progress progress) {
        if (is_terminal) fmt::print(stderr, "{} of {} games\r", progress.games, share);
    });
    fmt::print("{} games with {} positions in {}\n", total.games, total.positions,
               flags.text("out"));
    return exit_done;
}

}  // namespace riposte::cli
