#include <fmt/format.h>

#include "bench/openings/random_endgames.hpp"
#include "bench/selfplay/stored_games.hpp"
#include "bench/support/color_results.hpp"
#include "bench/support/content_hash.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/selfplay/generation_flags.hpp"
#include "protocol/cli/selfplay/generation_progress.hpp"

namespace riposte::cli {

int run_selfplay(Arguments arguments) {
    constexpr GenerationDefaults defaults = {.games = 0, .nodes = 2000, .threads = 1};
    Flags flags("selfplay",
                "Generates games for `riposte train`. Run the same command to resume, or raise "
                "--games to add games.",
                "--variant musketeer --games 100000 --threads 2 --out games/musketeer");
    flags.add_value("out", "DIR", "The folder for the games");
    flags.add_value("endings", "PERCENT", "Games that start from a random endgame (default 0)");
    add_generation_flags(flags, defaults);
    add_engine_flags(flags);
    if (!flags.parse(arguments)) return exit_done;
    if (flags.text("out").empty() || !flags.has("games"))
        throw InputError("give --out and --games; see --help");

    const Options options = read_engine_flags(flags);
    selfplay::GenerationSettings generation =
        read_generation_flags(flags, play_settings(options), defaults);
    selfplay::PlaySettings& play = generation.play;
    play.endgame_percent = static_cast<int>(flags.integer("endings", 0, 0, 100));
    ColorResults results;
    generation.on_record = [&](const selfplay::GameRecord& record) {
        // A random endgame says nothing about White's chances in the variant.
        if (play.endgame_percent > 0 && openings::is_endgame({play.variant, record.start_fen})) {
            return;
        }
        results.add({hash_bytes(record.start_fen), selfplay::hash_moves(record)}, record.result);
    };

    print_evaluation_note(options);
    const selfplay::Progress total = generate_with_progress(generation);
    fmt::print("{}{} games with {} positions in {}\n", results.summary().text(), total.games,
               total.positions, flags.text("out"));
    return exit_done;
}

}  // namespace riposte::cli
