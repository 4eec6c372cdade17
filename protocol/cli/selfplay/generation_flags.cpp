#include "protocol/cli/selfplay/generation_flags.hpp"

#include <fmt/format.h>

#include <limits>

#include "movegen/support/error.hpp"

namespace riposte::cli {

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
}

selfplay::GenerationSettings read_generation_flags(const Flags& flags, selfplay::PlaySettings play,
                                                   const GenerationDefaults& defaults) {
    play.nodes =
        static_cast<std::uint64_t>(flags.integer("nodes", defaults.nodes, 1, selfplay::max_nodes));
    play.seed = static_cast<std::uint64_t>(
        flags.integer("seed", 1, 0, std::numeric_limits<std::int64_t>::max()));
    return {
        .play = play,
        .folder = flags.text("out"),
        .games = flags.integer("games", defaults.games, 1, 1'000'000'000'000),
        .shard = Shard::parse(flags.text("shard", "1/1")),
        .threads = static_cast<int>(flags.integer("threads", defaults.threads, 1, max_threads))};
}

selfplay::PlaySettings play_settings(const Options& options) {
    // The file stores the variant but no options, so the variant alone must define the rules.
    if (options.chess960 || options.check_forfeits_gate) {
        throw InputError("self-play does not support UCI_Chess960 or CheckForfeitsGate");
    }
    if (options.rating()) {
        throw InputError(
            "self-play is always at full strength; for games at a rating, run match and survey its "
            "PGN");
    }
    selfplay::PlaySettings play;
    play.variant = options.catalog.find(options.variant_name);
    play.networks = options.networks;
    play.tables = options.tables;
    return play;
}

}  // namespace riposte::cli
