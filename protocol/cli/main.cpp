#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <system_error>

#include "engine/os/failure.hpp"
#include "engine/os/file.hpp"
#include "engine/os/host.hpp"
#include "eval/input_file.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/cli/commands.hpp"
#include "protocol/cli/standard_output.hpp"
#include "protocol/front_end.hpp"

namespace riposte::cli {
namespace {

struct Command {
    std::string_view name;
    int (*run)(Arguments);
    std::string_view summary;
};

constexpr std::array commands = {
#if RIPOSTE_PLAY
    Command{"play", run_play, "play and study on a board in the browser"},
#endif
    Command{"perft", run_perft, "count leaf nodes, to test move generation"},
    Command{"bench", run_bench, "measure search speed and print the build's signature"},
    Command{"solve", run_solve, "run a test suite and list the failed positions"},
    Command{"convert", run_convert, "convert games to standard PGN or to final positions"},
    Command{"annotate", run_annotate, "add scores, mistakes and better lines to games"},
    Command{"puzzles", run_puzzles, "find short forced wins in games"},
#if RIPOSTE_RUNS
    Command{"match", run_match, "play engines against each other"},
    Command{"merge", run_merge, "merge the shards of a match, survey, value or selfplay run"},
    Command{"value", run_value, "measure the value of a custom piece"},
    Command{"tables", run_tables, "generate endgame tablebases for the option TablePath"},
    Command{"selfplay", run_selfplay, "generate training games by self-play"},
    Command{"train", run_train, "train a network"},
    Command{"fit", run_fit, "fit the rated opponent to games between people"},
    Command{"survey", run_survey, "measure a variant's balance: White's score, draws and set-ups"},
#endif
};

void print_usage() {
    fmt::print(
        "{}: an engine for Musketeer Chess, Chess 2, and chess with its fairy relatives.\n\n"
        "Usage: riposte [COMMAND [OPTION...]]\n\n"
        "With no command it speaks UCI or the XBoard protocol on standard input.\n"
        "'riposte --variant-path FILE' also loads custom variants.\n\n",
        engine_name);
    for (const Command& command : commands)
        fmt::print("  {:<10}{}\n", command.name, command.summary);
    fmt::print("\n'riposte COMMAND --help' shows a command's options, with an example.\n");
}

/// Turns system errors into messages that name the cause or the flag to lower.
int run_command(const Command& command, Arguments arguments) {
    const std::string advice = fmt::format(
        "not enough memory or threads for {}; lower {}", command.name,
        command.name == "match"   ? "--concurrency or option.Hash"
        : command.name == "train" ? "--width, or give fewer games"
                                  : "--threads, --hash or the option Hash, whichever you set");
    try {
        return command.run(arguments);
    } catch (const std::bad_alloc&) {
        throw InputError(advice);
    } catch (const std::system_error& error) {
        // This is how fmt::print reports a failed write.
        if (std::ferror(stdout) != 0) os::throw_os_error("write to standard output", error.code());
        if (error.code() != std::errc::resource_unavailable_try_again) throw;
        throw InputError(advice);
    }
}

int run(Arguments arguments) {
    if (arguments.size() < 2) return run_engine(arguments);
    const std::string_view first = arguments[1];
    if (first.starts_with("--variant-path") || first.starts_with("--encoding")) {
        return run_engine(arguments);
    }
    for (const Command& command : commands) {
        if (command.name == first) return run_command(command, arguments.subspan(1));
    }
    if (first == "--help" || first == "-h" || first == "help") {
        print_usage();
    } else if (first == "--version") {
        fmt::print("{}\n", engine_name);
    } else {
        throw InputError(fmt::format("unknown command {}; see --help", quote(first)));
    }
    return exit_done;
}

}  // namespace
}  // namespace riposte::cli

int main(int argc, char** argv) {
    riposte::os::make_write_failures_visible();
    riposte::os::prepare_standard_streams();
    riposte::set_input_check(riposte::cli::refuse_input_that_is_output);
    try {
        const int status = riposte::cli::run({argv, static_cast<std::size_t>(argc)});
        riposte::cli::flush_standard_output();
        return status;
    } catch (const std::exception& error) {
        std::fflush(stdout);
        std::fprintf(stderr, "riposte: %s\n", error.what());
        return riposte::cli::exit_bad_input;
    }
}
