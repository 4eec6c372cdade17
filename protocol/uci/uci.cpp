#include "protocol/uci/uci.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/speed/perft.hpp"
#include "eval/score.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/bench_report.hpp"
#include "protocol/diagram.hpp"
#include "protocol/evaluation_text.hpp"
#include "protocol/uci/go_arguments.hpp"
#include "protocol/uci/messages.hpp"
#include "protocol/uci/position_arguments.hpp"

namespace riposte::uci {

Session::~Session() {
    // A search may still be reporting through this object.
    engine_.stop();
    engine_.wait();
}

bool Session::handle(std::string_view line) {
    if (line.size() > max_command_length) {
        has_bad_position_ |= trim(line).starts_with("position");
        report_error(fmt::format("a command may have at most {} characters", max_command_length));
        return true;
    }
    const std::vector<std::string_view> words = split_words(line);
    try {
        // The UCI specification says to skip unknown words until one is a command.
        for (std::size_t at = 0; at < words.size(); ++at) {
            if (dispatch(words[at], Words(words).subspan(at + 1))) break;
            if (at == 0) report_error(fmt::format("unknown command {}", quote(words[0])));
        }
    } catch (const InputError& error) {
        report_error(error.what());
    }
    return !is_quitting_;
}

void Session::finish() {
    engine_.stop_unlimited();
    engine_.wait();
}

bool Session::dispatch(std::string_view command, Words arguments) {
    if (command == "uci") {
        identify();
    } else if (command == "isready") {
        if (!engine_.is_searching()) engine_.wait();
        console_.send("readyok");
    } else if (command == "setoption") {
        set_option(arguments);
    } else if (command == "ucinewgame") {
        engine_.new_game();
    } else if (command == "position") {
        set_position(arguments);
    } else if (command == "go") {
        go(arguments);
    } else if (command == "stop" || command == "quit") {
        is_quitting_ = command == "quit";
        engine_.stop();
        engine_.wait();
    } else if (command == "ponderhit") {
        engine_.ponder_hit();
    } else if (command == "perft") {
        run_perft(arguments);
    } else if (command == "bench") {
        run_bench(arguments);
    } else if (command == "d") {
        console_.send(diagram(game()));
    } else if (command == "eval") {
        console_.send(evaluation_text(game(), engine_.options().networks));
    } else {
        return command == "debug" || command == "register";
    }
    return true;
}

void Session::report_error(std::string_view cause) {
    console_.send(fmt::format("info string error: {}", cause));
}

void Session::identify() {
    console_.send(fmt::format("id name {}\nid author {}", engine_name, engine_authors));
    for (const OptionInfo& option : engine_.options().list()) console_.send(option_message(option));
    console_.send("uciok");
}

void Session::set_option(Words arguments) {
    if (arguments.size() < 2 || arguments[0] != "name") {
        throw InputError("expected 'setoption name NAME value VALUE'");
    }
    const auto [name, value] = split_at(arguments.subspan(1), "value");
    engine_.set_option(join(name), original_text(value),
                       [this](std::string_view cause) { report_error(cause); });
    if (equals_ignoring_case(join(name), "VariantPath")) report_variant_file();
}

void Session::report_variant_file() {
    // Another engine's file may have dozens that we cannot play. Selecting one gives its cause.
    constexpr std::size_t max_rejects = 5;
    const VariantCatalog& catalog = engine_.options().catalog;
    const auto& rejects = catalog.rejects();
    for (const auto& reject : std::span(rejects).first(std::min(rejects.size(), max_rejects))) {
        console_.send("info string " + reject.cause);
    }
    if (rejects.size() > max_rejects) {
        console_.send(
            fmt::format("info string {} more are left out", rejects.size() - max_rejects));
    }
    for (const std::string& note : catalog.notes()) console_.send("info string " + note);
}

void Session::set_position(Words arguments) {
    has_bad_position_ = true;
    auto [next, unknown_words] = read_position_arguments(arguments, engine_.variant());
    if (!unknown_words.empty()) {
        console_.send(fmt::format("info string position skips {}", quote(join(unknown_words))));
    }
    for (const std::string& assumption : next.assumptions()) {
        console_.send("info string " + assumption);
    }
    engine_.set_game(std::move(next));
    has_bad_position_ = false;
}

const Game& Session::game() const {
    if (has_bad_position_) throw InputError("the last position was refused; send a good one");
    return engine_.game();
}

void Session::go(Words arguments) {
    if (!arguments.empty() && arguments[0] == "perft") return run_perft(arguments.subspan(1));
    GoArguments parsed;
    try {
        parsed = read_go_arguments(arguments, game());
    } catch (const InputError& error) {
        // The GUI is waiting for an answer.
        report_error(error.what());
        engine_.stop_unlimited();
        engine_.after_searches([this] { console_.send("bestmove (none)"); });
        return;
    }
    if (!parsed.unknown_words.empty()) {
        report_error(fmt::format("go does not know {}", quote(join(parsed.unknown_words))));
    }
    std::string evaluation_note = engine_.options().networks.evaluation_note(game().variant());
    if (evaluation_note != last_evaluation_note_ && !evaluation_note.empty())
        console_.send("info string " + evaluation_note);
    last_evaluation_note_ = std::move(evaluation_note);
    SearchListener listener;
    listener.on_line = [this, wdl = engine_.options().show_wdl](const Game& at,
                                                                const PvLine& line) {
        console_.send(line_message(at, line, wdl));
    };
    listener.on_strategy = [this](const Game& at, const MixedStrategy& odds) {
        console_.send(odds_message(at, odds));
    };
    listener.on_current_move = [this](const Game& at, const CurrentMove& current_move) {
        console_.send(focus_message(at, current_move));
    };
    listener.on_decision = [this](const Game& at, const Decision& decision) {
        console_.send(decision_message(at, decision));
    };
    engine_.go(std::move(parsed.limits), std::move(listener));
}

void Session::run_bench(Words arguments) {
    std::optional<int> depth;
    if (!arguments.empty())
        depth = parse_integer(original_text(arguments), "the depth", 1, max_ply);
    report_bench({}, false, depth, [this](const std::string& line) { console_.send(line); });
}

void Session::run_perft(Words arguments) {
    const auto depth = parse_integer(original_text(arguments), "the depth", 0, max_perft_depth);
    const PerftResult result = perft(game(), static_cast<int>(depth));
    console_.send(divide_text(game(), result) + fmt::format("Nodes searched: {}", result.nodes));
}

}  // namespace riposte::uci
