#include <fmt/format.h>

#include "bench/tournament/results/folder.hpp"
#include "bench/tournament/results/summary.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {

int run_merge(Arguments arguments) {
    Flags flags("merge", "Joins the shards of a match in one folder.", "--out run run-1 run-2");
    flags.add_value("out", "DIR", "The folder of the whole match");
    flags.allow_operands("SHARD...");
    if (!flags.parse(arguments)) return exit_done;
    if (flags.text("out").empty() || flags.operands().empty()) {
        throw InputError("give --out DIR and the folders of the shards");
    }
    const tournament::Standings standings = tournament::merge_folders(
        {flags.operands().begin(), flags.operands().end()}, flags.text("out"));
    fmt::print("{}", summary_text(standings));

    const std::int64_t planned = standings.schedule().game_count();
    if (standings.game_count() == planned || standings.verdict() != tournament::Verdict::open) {
        return exit_done;
    }
    fmt::print(stderr,
               "{} of {} games are missing. Merge their shards too, or run the match on this "
               "folder without --shard.\n",
               planned - standings.game_count(), planned);
    return exit_check_failed;
}

}  // namespace riposte::cli
