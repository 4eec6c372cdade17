#include <fmt/format.h>

#include "bench/openings/setups.hpp"
#include "bench/tables/builder.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/standard_output.hpp"

namespace riposte::cli {

int run_tables(Arguments arguments) {
    Flags flags("tables",
                "Generates tablebases of up to five pieces for the option TablePath, including all "
                "endgames that they lead to. Run the same command to resume.",
                "KBNvK KLvKR --variant musketeer --out tables");
    flags.add_value("out", "DIR", "The folder for the tablebases");
    flags.add_value("pieces", "PAIRS", "The musketeers that pawns promote to, as CL,HE or all");
    flags.add_value("threads", "N", "Threads (default 1)");
    flags.add_switch("verify", "Check every value against the move generator");
    add_engine_flags(flags);
    flags.allow_operands("ENDING...");
    if (!flags.parse(arguments)) return exit_done;
    if (flags.text("out").empty() || flags.operands().empty()) {
        throw InputError("give --out and at least one endgame, such as KQvKR; see --help");
    }

    const VariantPtr variant = read_engine_flags(flags).variant();
    std::vector<std::string> pairs;
    if (flags.has("pieces")) {
        if (variant->traits().setup.subject != "pieces")
            throw InputError("--pieces needs musketeers");
        pairs = openings::select_setups(*variant, flags.text("pieces"));
    }
    std::vector<tables::NamedEndgame> wanted;
    for (const std::string& name : flags.operands()) {
        for (const tables::NamedEndgame& endgame : tables::endgames_named(*variant, name, pairs)) {
            wanted.push_back(endgame);
        }
    }

    int status = exit_done;
    const bool is_terminal = shows_progress();
    tables::Builder::Settings settings{
        flags.text("out"), static_cast<int>(flags.integer("threads", 1, 1, max_threads)),
        flags.has("verify")};
    settings.on_progress = [is_terminal](const tables::NamedEndgame& endgame,
                                         tablebase::GeneratorProgress progress) {
        if (!is_terminal) return;
        fmt::print(stderr, "{}: part {} of {}, mates in {}   \r", endgame.name,
                   progress.slices_done + 1, progress.slices, (progress.plies + 1) / 2);
    };
    settings.on_table = [&status](const tables::NamedEndgame& endgame,
                                  const tablebase::Table& table,
                                  const std::optional<std::string>& wrong) {
        if (wrong) status = exit_check_failed;
        fmt::print("{}\n", wrong ? fmt::format("{}: wrong at {}", endgame.name, *wrong)
                                 : summary_line(endgame, table));
        flush_standard_output();
    };
    tables::Builder builder(std::move(settings));
    for (const tables::NamedEndgame& endgame : wanted) {
        try {
            builder.build(endgame);
        } catch (const std::bad_alloc&) {
            throw InputError(fmt::format("there is not enough memory for {}", endgame.name));
        }
    }
    if (status != exit_done) {
        fmt::print(stderr, "A tablebase has a wrong value. {}\n", tables::repair_advice);
    }
    return status;
}

}  // namespace riposte::cli
