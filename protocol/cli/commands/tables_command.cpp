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
                "endings that they lead to. Run the same command to resume.",
                "KBNvK KLvKR --variant musketeer --out tables");
    flags.add_value("out", "DIR", "The folder for the tablebases");
    flags.add_value("pieces", "PAIRS", "The musketeers that pawns promote to, as CL,HE or all");
    flags.add_value("threads", "N", "Threads (default 1)");
    flags.add_switch("verify", "Check every value against the move generator");
    add_engine_flags(flags);
    flags.allow_operands("ENDING...");
    if (!flags.parse(arguments)) return exit_done;
    if (flags.text("out").empty() || flags.operands().empty()) {
        throw InputError("give --out and at least one ending, such as KQvKR; see --help");
    }

    const VariantPtr variant = read_engine_flags(flags).variant();
    std::vector<std::string> pairs;
    if (flags.has("pieces")) {
        if (variant->traits().setup.subject != "pieces")
            throw InputError("--pieces needs musketeers");
        pairs = openings::select_setups(*variant, flags.text("pieces"));
    }
    std::vector<tables::NamedEnding> wanted;
    for (const std::string& name : flags.operands()) {
        for (const tables::NamedEnding& ending : tables::endings_named(*variant, name, pairs)) {
            wanted.push_back(ending);
        }
    }

    int status = exit_done;
    const bool is_terminal = shows_progress();
    tables::Builder::Settings settings{
        flags.text("out"), static_cast<int>(flags.integer("threads", 1, 1, max_threads)),
        flags.has("verify")};
    settings.on_progress = [is_terminal](const tables::NamedEnding& ending,
                                         tablebase::GeneratorProgress stride) {
        if (!is_terminal) return;
        fmt::print(stderr, "{}: part {} of {}, mates in {}   \r", ending.name,
                   stride.slices_done + 1, stride.slices, (stride.plies + 1) / 2);
    };
    settings.on_table = [&status](const tables::NamedEnding& ending, const tablebase::Table& table,
                                  const std::optional<std::string>& wrong) {
        if (wrong) status = exit_check_failed;
        fmt::print("{}\n", wrong ? fmt::format("{}: wrong at {}", ending.name, *wrong)
                                 : summary_line(ending, table));
        flush_standard_output();
    };
    tables::Builder builder(std::move(settings));
    for (const tables::NamedEnding& ending : wanted) {
        try {
            builder.build(ending);
        } catch (const std::bad_alloc&) {
            throw InputError(fmt::format("there is not enough memory for {}", ending.name));
        }
    }
    if (status != exit_done) {
        fmt::print(stderr, "A tablebase has a wrong value. {}\n", tables::repair_advice);
    }
    return status;
}

}  // namespace riposte::cli
