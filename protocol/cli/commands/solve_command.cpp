#include <fmt/format.h>

#include <limits>
#include <set>

#include "bench/analysis/solve/attempt.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace riposte::cli {
namespace {

std::vector<solve::Problem> load_problems(const Flags& flags, const Options& options) {
    const std::string& path = flags.operands().front();
    const std::string text = read_text_file(path, read_encoding_flag(flags));
    std::vector<solve::Problem> problems;
    try {
        problems =
            solve::read_problems(text, chosen_variant(flags, options), variant_lookup(options));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path, error.what()));
    }
    std::set<std::string> printed;
    for (const solve::Problem& problem : problems) {
        for (const std::string& note : problem.notes) {
            if (!printed.insert(note).second) continue;
            fmt::print(stderr, "{}: line {}: {}\n", path, problem.line, note);
        }
    }
    return problems;
}

Limits read_solving_limits(const Flags& flags) {
    constexpr std::int64_t max_limit = std::numeric_limits<std::int64_t>::max();
    Limits limits;
    if (flags.has("movetime"))
        limits.move_time = Milliseconds(flags.integer("movetime", 0, 1, max_limit));
    if (flags.has("nodes")) limits.nodes = flags.integer("nodes", 0, 1, max_limit);
    return limits;
}

}  // namespace

int run_solve(Arguments arguments) {
    Flags flags(
        "solve",
        "Searches each position of an EPD file, and reports those whose bm, am or dm is missed.",
        "problems.epd --nodes 100000");
    flags.add_value("nodes", "N", "Nodes for each position (default 1000000)");
    flags.add_value("movetime", "MS", "Milliseconds for each position");
    flags.add_switch("prove", "Search each dm with 'go mate', by default with no limit");
    add_engine_flags(flags);
    flags.allow_operands("FILE");
    if (!flags.parse(arguments)) return exit_done;
    if (flags.operands().size() != 1) throw InputError("give one EPD file; see --help");

    const Limits limits = read_solving_limits(flags);
    Engine engine(read_engine_flags(flags));
    const std::vector<solve::Problem> problems = load_problems(flags, engine.options());
    print_evaluation_note(engine.options());
    std::size_t done = 0;
    std::size_t solved = 0;
    std::size_t slow_mates = 0;
    for (const solve::Problem& problem : problems) {
        if (shows_progress()) fmt::print(stderr, "{} of {}\r", ++done, problems.size());
        const solve::Attempt attempt = solve::attempt(engine, problem, limits, flags.has("prove"));
        if (attempt.miss.empty()) {
            ++solved;
            continue;
        }
        slow_mates += attempt.finds_a_mate ? 1 : 0;
        fmt::print("line {}: {}: {}\n", problem.line, problem.name, attempt.miss);
        std::fflush(stdout);
    }
    if (slow_mates > 0) fmt::print("Missed, but with another mate: {}\n", slow_mates);
    fmt::print("Solved: {} of {}\n", solved, problems.size());
    return solved == problems.size() ? exit_done : exit_check_failed;
}

}  // namespace riposte::cli
