#include <fmt/format.h>

#include <chrono>
#include <set>

#include "bench/speed/perft_suite.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/engine_flags.hpp"

namespace riposte::cli {
namespace {

/// Sets up positions in the chosen variant. If none was chosen, each FEN's form determines it.
class PerftGames {
public:
    explicit PerftGames(const Flags& flags)
        : options_(read_engine_flags(flags)),
          chosen_(chosen_variant(flags, options_)),
          lookup_(variant_lookup(options_)) {}

    Game start() const { return Game(options_.variant()); }

    Game from_fen(std::string_view fen) {
        if (chosen_) return {chosen_, fen};
        const DetectedPosition position = detect_position(fen, nullptr, lookup_);
        for (const std::string& note : position.notes) {
            if (printed_notes_.insert(note).second) fmt::print(stderr, "{}\n", note);
        }
        return {position.variant, fen};
    }

private:
    Options options_;
    VariantPtr chosen_;
    VariantLookup lookup_;
    std::set<std::string> printed_notes_;
};

/// Validates every position before counting starts, so that a bad line is reported at once.
std::vector<PerftCase> load_perft_suite(const std::string& path, const Decoding& decoding,
                                        PerftGames& games) {
    const std::string text = read_text_file(path, decoding);
    std::string place = path;
    try {
        std::vector<PerftCase> cases = read_perft_suite(text);
        for (const PerftCase& entry : cases) {
            place = fmt::format("{}: line {}", path, entry.line);
            games.from_fen(entry.fen);
        }
        return cases;
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", place, error.what()));
    }
}

int check_perft_suite(const std::string& path, const Decoding& decoding, int max_depth,
                      PerftGames& games, const PerftSettings& settings) {
    const std::vector<PerftCase> cases = load_perft_suite(path, decoding, games);
    std::size_t done = 0;
    std::size_t checked = 0;
    std::size_t mismatches = 0;
    for (const PerftCase& entry : cases) {
        if (shows_progress()) fmt::print(stderr, "{} of {}\r", ++done, cases.size());
        const Game game = games.from_fen(entry.fen);
        for (const PerftCount& expected : entry.counts) {
            if (expected.depth > max_depth) continue;
            ++checked;
            const std::uint64_t nodes = perft(game, expected.depth, settings).nodes;
            if (nodes == expected.nodes) continue;
            ++mismatches;
            fmt::print("line {}: {}: depth {}: expected {}, counted {}\n", entry.line, entry.fen,
                       expected.depth, expected.nodes, nodes);
        }
    }
    if (checked == 0) throw InputError(fmt::format("{} has no count to depth {}", path, max_depth));
    fmt::print("{} positions, {} counts, {} mismatches\n", cases.size(), checked, mismatches);
    return mismatches == 0 ? exit_done : exit_check_failed;
}

void print_perft(const Game& game, int depth, bool divides, const PerftSettings& settings) {
    for (const std::string& assumption : game.assumptions()) fmt::print(stderr, "{}\n", assumption);
    const auto start = std::chrono::steady_clock::now();
    const PerftResult result = perft(game, depth, settings);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    if (divides) fmt::print("{}", divide_text(game, result));
    fmt::print("Time: {:.3f} s, {:.0f} million nodes a second\nNodes searched: {}\n", time.count(),
               static_cast<double>(result.nodes) / std::max(time.count(), 1e-6) / 1e6,
               result.nodes);
}

}  // namespace

int run_perft(Arguments arguments) {
    Flags flags("perft", "Counts the leaf nodes at a depth, or checks a file of such counts.",
                "--variant musketeer --moves \"C L C@b0 C@b9 L@g0 L@g9\" --depth 6");
    flags.add_value("depth", "N", "The depth in plies; with --suite, the deepest count to check");
    flags.add_value("fen", "FEN", "The position; without --variant, its form selects the variant");
    flags.add_value("moves", "TOKENS", "Actions to play first");
    flags.add_switch("divide", "Show the count for each legal action");
    flags.add_value("suite", "FILE", "Check lines of 'FEN ;D1 n ;D2 n ...'");
    flags.add_value("threads", "N", "Threads (default 1)");
    flags.add_value("hash", "MB", "Size of a hash table (default none)");
    flags.allow_bare_number("depth");
    add_engine_flags(flags);
    if (!flags.parse(arguments)) return exit_done;

    const auto depth =
        static_cast<int>(flags.integer("depth", max_perft_depth, 0, max_perft_depth));
    const PerftSettings settings{
        static_cast<int>(flags.integer("threads", 1, 1, max_threads)),
        static_cast<std::size_t>(flags.integer("hash", 0, 0, max_hash_megabytes()))};
    PerftGames games(flags);
    if (flags.has("suite")) {
        if (flags.has("fen") || flags.has("moves") || flags.has("divide")) {
            throw InputError("--suite cannot be combined with --fen, --moves or --divide");
        }
        return check_perft_suite(flags.text("suite"), read_encoding_flag(flags), depth, games,
                                 settings);
    }
    if (!flags.has("depth")) throw InputError("give --depth or --suite; see --help");
    Game game = flags.has("fen") ? games.from_fen(flags.text("fen")) : games.start();
    game.play(flags.text("moves"));
    print_perft(game, depth, flags.has("divide"), settings);
    return exit_done;
}

}  // namespace riposte::cli
