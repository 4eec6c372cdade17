#include "protocol/xboard/xboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/xboard/fixups/canvas.hpp"

namespace riposte::xboard {
namespace {

/// These tell us nothing that we would use.
constexpr std::array<std::string_view, 10> ignored_commands = {
    "", "xboard", "rejected", "random", "otim", "name", "rating", "ics", "draw", "hover"};

/// XBoard shows no `Error` line, so a person must be told in a dialog when one of these fails.
constexpr std::array<std::string_view, 5> commands_from_menus = {"setboard", "variant", "option",
                                                                 "memory", "cores"};

template <class Words>
bool is_among(const Words& words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace

Session::Session(Engine& engine, Console& console)
    : engine_(engine), console_(console), player_(engine, console, tasks_) {}

Session::~Session() {
    tasks_.add([this] { player_.interrupt(); });
    tasks_.wait();
    engine_.wait();
    tasks_.wait();
}

bool Session::handle(std::string_view line) {
    if (line.size() > max_command_length) {
        console_.send(fmt::format("Error (too long): {}", quote(line)));
        return true;
    }
    line = trim(line);
    const std::string_view command(line.begin(), std::find_if(line.begin(), line.end(), is_space));
    if (command == "quit") return false;
    tasks_.add([this, line, command] {
        try {
            execute(command, trim(line.substr(command.size())));
        } catch (const InputError& error) {
            if (is_among(commands_from_menus, command)) {
                const std::string_view what = command == "setboard" ? "Illegal position: " : "";
                console_.send(fmt::format("tellusererror {}{}", what, error.what()));
            }
            console_.send(fmt::format("Error ({}): {}", error.what(), line));
        }
    });
    tasks_.wait();
    return true;
}

void Session::finish() {
    std::promise<void> settled;
    tasks_.add([&] { player_.when_settled([&] { settled.set_value(); }); });
    settled.get_future().wait();
    tasks_.wait();
}

void Session::execute(std::string_view command, std::string_view arguments) {
    if (is_among(ignored_commands, command) || execute_setting(command, arguments) ||
        execute_play(command, arguments) || execute_analysis(command, arguments)) {
        return;
    }
    // A GUI may send a move bare, whatever `usermove` says.
    if (arguments.empty() && parse_stroke(command)) {
        user_move(command);
    } else if (!arguments.empty() || !player_.receive(command)) {
        throw InputError("unknown command");
    }
}

bool Session::execute_setting(std::string_view command, std::string_view arguments) {
    TimeControl& time_control = player_.time_control();
    if (command == "protover") {
        for (const std::string& line : feature_lines(engine_.options())) console_.send(line);
    } else if (command == "accepted") {
        if (arguments == "highlight") player_.allow_dialogs();
    } else if (command == "ping") {
        // The hash table is cleared in the background, and that should not be on our clock.
        if (!engine_.is_searching()) engine_.wait();
        player_.when_settled(
            [this, pong = fmt::format("pong {}", arguments)] { console_.send(pong); });
    } else if (command == "option") {
        player_.set_option(arguments);
    } else if (command == "memory") {
        engine_.set_option("Hash", arguments);
    } else if (command == "cores") {
        engine_.set_option("Threads", arguments);
    } else if (command == "level") {
        time_control.set_level(arguments, player_.ply_count());
    } else if (command == "st") {
        time_control.set_move_time(arguments);
    } else if (command == "sd") {
        time_control.set_depth(arguments);
    } else if (command == "nps") {
        time_control.set_node_rate(arguments);
    } else if (command == "time") {
        time_control.set_remaining(arguments);
    } else if (command == "post" || command == "nopost") {
        player_.set_posting(command == "post");
    } else if (command == "hard" || command == "easy") {
        player_.set_pondering(command == "hard");
    } else if (command == "computer") {
        player_.face_engine();
    } else {
        return false;
    }
    return true;
}

bool Session::execute_play(std::string_view command, std::string_view arguments) {
    if (command == "new") {
        player_.new_game();
    } else if (command == "variant") {
        player_.set_variant(arguments);
    } else if (command == "setboard") {
        player_.set_position(arguments);
    } else if (command == "result") {
        player_.end_game(arguments);
    } else if (command == "force") {
        player_.force();
    } else if (command == "go") {
        player_.go();
    } else if (command == "playother") {
        player_.play_other();
    } else if (command == "?") {
        player_.move_now();
    } else if (command == "usermove") {
        user_move(arguments);
    } else if (command == "undo" || command == "remove") {
        player_.take_back(command == "undo" ? 1 : 2);
    } else if (command == "lift") {
        player_.lift(arguments);
    } else if (command == "put") {
        player_.put(arguments);
    } else if (command == "answer") {
        player_.answer(arguments);
    } else {
        return false;
    }
    return true;
}

bool Session::execute_analysis(std::string_view command, std::string_view arguments) {
    if (command == "analyze") {
        player_.analyse();
    } else if (command == "exit") {
        player_.leave_analysis();
    } else if (command == ".") {
        player_.report_status();
    } else if (command == "include" || command == "exclude") {
        player_.include(arguments, command == "include");
    } else if (command == "hint") {
        player_.hint();
    } else if (command == "bk") {
        console_.send(" Riposte has no opening book.");
        console_.send("");
    } else {
        return false;
    }
    return true;
}

// XBoard takes the move back only if this line holds none of a dozen common words, so it gives no
// reason.
void Session::user_move(std::string_view move) {
    if (!player_.receive(move)) console_.send(fmt::format("Illegal move: {}", move));
}

}  // namespace riposte::xboard
