#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "bench/tournament/results/summary.hpp"
#include "bench/tournament/runner.hpp"
#include "engine/os/host.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {
namespace {

/// The status that a shell reports for a program ended by Ctrl-C.
constexpr int exit_interrupted = 130;

constexpr const char* match_summary =
    R"(Plays engines against each other. The same command on an existing folder resumes the match;
a higher --games or a further --engine extends it.

The keys of --engine and --each:
  name=TEXT  cmd=PATH (default: this program)  arg=TEXT (one for each argument)
  dir=PATH  stderr=FILE  proto=uci|xboard  fen=bracket|ten-rows  option.NAME=VALUE
  tc=TC  st=SECONDS  nodes=N  depth=N  timemargin=MS  timeout=SECONDS)";

struct MatchFlag {
    const char* name;
    const char* placeholder;
    const char* help;
};

const std::vector<MatchFlag> match_flags = {
    {"engine", "KEY=VALUE,...", "An engine. More than two play a round robin"},
    {"each", "KEY=VALUE,...", "Keys for all engines"},
    {"out", "DIR", "The folder for games.pgn, summary.json and report.html"},
    {"variant", "NAME", "The game (default chess)"},
    {"variant-path", "FILE", "A file of custom variants"},
    {"games", "N", "Games between every two engines (default 100, or 100000 with --sprt)"},
    {"tc", "TC", "The clock: [moves/]seconds[+increment]"},
    {"nodes", "N", "Nodes for each decision"},
    {"depth", "N", "Depth for each decision"},
    {"concurrency", "N", "Games to play in parallel (default 1)"},
    {"seed", "N", "Seed for the openings and the engines (default 1)"},
    {"openings", "FILE", "An EPD or PGN book (default random plies)"},
    {"encoding", "NAME", "The encoding of the book, such as windows-1251"},
    {"plies", "N", "Plies in an opening (default 8, or a book's whole line)"},
    {"pieces", "CL,HE|all", "Musketeer: the piece pairs"},
    {"armies", "ck,kc|all", "Chess 2: the match-ups, White first"},
    {"sprt", "elo0=0,elo1=5", "Stop when this SPRT decides. Other keys: alpha, beta, model"},
    {"resign", "KEY=VALUE,...", "Adjudicate wins: movecount=3,score=800"},
    {"draw", "KEY=VALUE,...", "Adjudicate draws: movenumber=40,movecount=8,score=10"},
    {"maxmoves", "N", "Draw after this many moves (default 1000)"},
    {"shard", "I/N", "Play one part of the match, for riposte merge"},
    {"log", "FILE", "Record every line to and from the engines"},
};

/// cutechess-cli and fastchess write "-engine cmd=a name=b", with one dash and with spaces.
void refuse_cutechess_syntax(Arguments arguments) {
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        const std::string_view word = arguments[i];
        const bool is_value = std::ranges::any_of(match_flags, [&](const MatchFlag& flag) {
            return arguments[i - 1] == std::string("--") + flag.name;
        });
        const bool has_one_dash = word.size() > 2 && word[0] == '-' && is_lower(word[1]);
        const bool is_loose_key = !word.starts_with('-') && word.find('=') != std::string::npos;
        if (is_value || word == "-help" || (!has_one_dash && !is_loose_key)) continue;
        throw InputError(fmt::format(
            "{} is written as for cutechess-cli. Here a flag has two dashes, and its keys are "
            "joined by commas:\n"
            "  riposte match --engine name=new,cmd=./new --engine name=old,cmd=./old \\\n"
            "      --each proto=uci,tc=10+0.1 --games 100 --openings book.epd --out run\n"
            "--games counts all the games of two engines, so there is no -rounds or -repeat, and "
            "--out replaces -pgnout. See --help",
            quote(word)));
    }
}

/// A terminal shows notices above one updating progress line. Redirected standard output gets a
/// line for each game.
tournament::MatchCallbacks terminal_callbacks() {
    const std::string_view erase_line = shows_progress() ? "\r\x1B[K" : "";
    tournament::MatchCallbacks callbacks;
    const auto show = [erase_line](const std::string& text) {
        // fmt::print would throw, and so end the match, if the terminal were closed.
        std::fputs((std::string(erase_line) + text).c_str(), stderr);
    };
    callbacks.on_notice = [show](const std::string& notice) { show(notice + "\n"); };
    if (!erase_line.empty()) callbacks.on_progress = show;
    if (!os::is_terminal(stdout)) {
        callbacks.on_game = [](const std::string& line) {
            std::puts(line.c_str());
            std::fflush(stdout);
        };
    }
    return callbacks;
}

}  // namespace

int run_match(Arguments arguments) {
    refuse_cutechess_syntax(arguments);
    Flags flags("match", match_summary,
                "--variant musketeer --games 400 --tc 1+0.01 --concurrency 2 --out run \\\n"
                "      --engine name=new --engine name=old,cmd=./riposte-old,option.Hash=16");
    for (const MatchFlag& flag : match_flags)
        flags.add_value(flag.name, flag.placeholder, flag.help);
    flags.add_switch("own-setup", "The engines pick their own pieces or armies; no openings");
    flags.add_switch("gauntlet", "Play the first engine against each of the others");
    if (!flags.parse(arguments)) return exit_done;

    tournament::Flags given;
    for (const MatchFlag& flag : match_flags) {
        for (const std::string& value : flags.all(flag.name)) given.push_back({flag.name, value});
    }
    for (const char* name : {"own-setup", "gauntlet"}) {
        if (flags.has(name)) given.push_back({name, ""});
    }
    const tournament::MatchSettings settings(given);

    tournament::StopSignal stop;
    stop.watch_signals();
    const tournament::MatchCallbacks callbacks = terminal_callbacks();
    try {
        fmt::print("{}", summary_text(tournament::run_match(settings, stop, callbacks)));
    } catch (const tournament::Stopped&) {
        // It came while the engines were starting, so there are no standings to show.
    }
    if (!stop.is_requested()) return exit_done;
    callbacks.on_notice("Interrupted. The same command resumes the match.");
    return exit_interrupted;
}

}  // namespace riposte::cli
