#include <fmt/format.h>

#include "bench/analysis/annotator.hpp"
#include "engine/records/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/record_files.hpp"
#include "protocol/front_end.hpp"

namespace riposte::cli {

int run_annotate(Arguments arguments) {
    Flags flags(
        "annotate",
        "Analyses games, and writes them as PGN with scores, mistakes, better lines and accuracy.",
        "game.pgn --movetime 500 > annotated.pgn");
    flags.add_value("nodes", "N", "Nodes for each search (default 200000)");
    flags.add_value("movetime", "MS", "Milliseconds for each search, instead of --nodes");
    add_record_flags(flags);
    if (!flags.parse(arguments)) return exit_done;
    if (flags.has("nodes") && flags.has("movetime")) {
        throw InputError("give --nodes or --movetime, not both");
    }
    Limits limits;
    if (flags.has("movetime")) {
        limits.move_time = Milliseconds(flags.integer("movetime", 0, 1, 1'000'000'000));
    } else {
        limits.nodes = flags.integer("nodes", 200'000, 1, 1'000'000'000'000);
    }

    Engine engine(read_engine_flags(flags));
    engine.set_option("UCI_AnalyseMode", "true");
    print_evaluation_note(engine.options());
    return rewrite_records(flags, [&](pgn::Record& record) {
        annotate(record, engine, limits, [&](std::size_t done) {
            if (!shows_progress()) return;
            const std::size_t total = record.game.ply_count();
            fmt::print(stderr, "\r\x1B[K{}",
                       done < total ? fmt::format("{} of {}", done, total) : "");
        });
        if (!find_tag(record.tags, "Annotator")) set_tag(record.tags, "Annotator", engine_name);
        return pgn::write(record);
    });
}

}  // namespace riposte::cli
