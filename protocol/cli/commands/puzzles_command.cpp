#include <fmt/format.h>

#include "bench/analysis/puzzles/miner.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/record_files.hpp"

namespace riposte::cli {

int run_puzzles(Arguments arguments) {
    Flags flags("puzzles",
                "Finds short forced wins that teach a fairy piece or an army, proves that each "
                "has one key, and writes them as EPD.",
                "run/games.pgn > puzzles.epd");
    flags.add_value("turns", "N", "The longest win, in the winner's turns (default 3)");
    flags.add_value("each", "N", "Puzzles for each piece or army (default 12)");
    add_record_flags(flags);
    if (!flags.parse(arguments)) return exit_done;
    const puzzles::Quota quota{static_cast<int>(flags.integer("turns", 3, 1, 5)),
                               static_cast<int>(flags.integer("each", 12, 1, 1'000'000))};

    puzzles::Miner miner(read_engine_flags(flags), quota);
    std::size_t found = 0;
    const int status = rewrite_records(flags, [&](const pgn::Record& record) -> std::string {
        if (record.result != Result::white_wins && record.result != Result::black_wins) return "";
        const auto puzzle =
            miner.mine(record.game, record.result == Result::white_wins ? white : black);
        if (!puzzle) return "";
        return fmt::format("{}{}", found++ == 0 ? puzzles::file_header : "", puzzle_line(*puzzle));
    });
    if (found > 0 || status != exit_done) return status;
    fmt::print(stderr,
               "no puzzle was found: puzzles come from won games with fairy pieces or armies\n");
    return exit_check_failed;
}

}  // namespace riposte::cli
