#include "protocol/xboard/xboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "engine/records/xboard/gui_board.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

constexpr std::array<std::string_view, 8> ignored_commands = {
    "", "xboard", "rejected", "otim", "name", "rating", "ics", "hover"};

/// XBoard shows no `Error` line, so the failure of these commands is also reported in a dialog.
constexpr std::array<std::string_view, 5> commands_from_menus = {"setboard", "variant", "option",
                                                                 "memory", "cores"};

template <class Words>
bool contains(const Words& words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace

Session::Session(Engine& engine, Console& console)
    : engine_(engine), console_(console), controller_(engine, console, tasks_) {}

Session::~Session() {
    tasks_.add([this] { controller_.interrupt(); });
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
            if (contains(commands_from_menus, command)) {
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
    std::promise<void> idle;
    tasks_.add([&] { controller_.when_idle([&] { idle.set_value(); }); });
    idle.get_future().wait();
    tasks_.wait();
}

void Session::execute(std::string_view command, std::string_view arguments) {
    if (contains(ignored_commands, command) || execute_setting(command, arguments) ||
        execute_play(command, arguments) || execute_analysis(command, arguments)) {
        return;
    }
    // Some GUIs send a move without `usermove`, although we asked for it.
    if (arguments.empty() && parse_gui_move(command)) {
        user_move(command);
    } else if (!arguments.empty() || !controller_.receive(command)) {
        throw InputError("unknown command");
    }
}

bool Session::execute_setting(std::string_view command, std::string_view arguments) {
    LimitSettings& limit_settings = controller_.limit_settings();
    if (command == "protover") {
        for (const std::string& line : feature_lines(engine_.options())) console_.send(line);
    } else if (command == "accepted") {
        if (arguments == "highlight") controller_.allow_dialogs();
    } else if (command == "ping") {
        // Wait until the transposition table is cleared, so that this is not on our clock.
        if (!engine_.is_searching()) engine_.wait();
        controller_.when_idle(
            [this, pong = fmt::format("pong {}", arguments)] { console_.send(pong); });
    } else if (command == "option") {
        controller_.set_option(arguments);
    } else if (command == "memory") {
        set_size("Hash", arguments);
    } else if (command == "cores") {
        set_size("Threads", arguments);
    } else if (command == "level") {
        limit_settings.set_level(arguments, controller_.ply_count());
    } else if (command == "st") {
        limit_settings.set_move_time(arguments);
    } else if (command == "sd") {
        limit_settings.set_depth(arguments);
    } else if (command == "nps") {
        limit_settings.set_node_rate(arguments);
    } else if (command == "time") {
        limit_settings.set_remaining(arguments);
    } else if (command == "post" || command == "nopost") {
        controller_.set_posting(command == "post");
    } else if (command == "hard" || command == "easy") {
        controller_.set_pondering(command == "hard");
    } else if (command == "random") {
        engine_.set_option("VaryOpening", engine_.options().vary_opening ? "false" : "true");
    } else if (command == "computer") {
        controller_.set_computer_opponent();
    } else {
        return false;
    }
    return true;
}

bool Session::execute_play(std::string_view command, std::string_view arguments) {
    if (command == "new") {
        controller_.new_game();
    } else if (command == "variant") {
        controller_.set_variant(arguments);
    } else if (command == "setboard") {
        controller_.set_position(arguments);
    } else if (command == "result") {
        controller_.end_game(arguments);
    } else if (command == "force") {
        controller_.force();
    } else if (command == "go") {
        controller_.go();
    } else if (command == "playother") {
        controller_.play_other();
    } else if (command == "?") {
        controller_.move_now();
    } else if (command == "usermove") {
        user_move(arguments);
    } else if (command == "undo" || command == "remove") {
        controller_.take_back(command == "undo" ? 1 : 2);
    } else if (command == "draw") {
        controller_.consider_draw();
    } else if (command == "lift") {
        controller_.lift(arguments);
    } else if (command == "put") {
        controller_.put(arguments);
    } else if (command == "answer") {
        controller_.answer(arguments);
    } else {
        return false;
    }
    return true;
}

bool Session::execute_analysis(std::string_view command, std::string_view arguments) {
    if (command == "analyze") {
        controller_.analyse();
    } else if (command == "exit") {
        controller_.leave_analysis();
    } else if (command == ".") {
        controller_.report_status();
    } else if (command == "include" || command == "exclude") {
        controller_.include(arguments, command == "include");
    } else if (command == "hint") {
        controller_.hint();
    } else if (command == "bk") {
        console_.send(" Riposte has no opening book.");
        console_.send("");
    } else {
        return false;
    }
    return true;
}

void Session::set_size(std::string_view option, std::string_view value) {
    engine_.set_option(option, value, [this](std::string_view cause) {
        console_.send(fmt::format("tellusererror {}", cause));
    });
}

// The line gives no reason, because XBoard does not take the move back if the line contains any of
// a dozen common words.
void Session::user_move(std::string_view move) {
    if (!controller_.receive(move)) console_.send(fmt::format("Illegal move: {}", move));
}

}  // namespace riposte::xboard
