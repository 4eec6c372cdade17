// An engine that plays random legal moves over UCI or XBoard, and misbehaves on request.
//
// Arguments are key=value. An argument without a value is echoed on standard error.
//   fault   how to misbehave
//   after   the number of good moves before the fault
//   unless  a file whose existence turns the fault off
//   score   the score to report
//   say     a line to print before each move
//   delay   milliseconds to wait before each move
//   load    milliseconds between "done=0" and "done=1"
//   san     1 to ask for moves in SAN
//   edit    1 to declare setboard=0
//   bare    1 to declare neither ping nor variants
//   log     a file for the lines that it receives
//   pids    a file for the process ids of fault=fork
#include <fmt/format.h>

#include <fstream>
#include <iostream>
#include <map>
#include <thread>

#include "engine/os/host.hpp"
#include "engine/records/variant_loader.hpp"
#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/processes.hpp"

namespace riposte::test {
namespace {

void say(const std::string& line) { std::cout << line << std::endl; }

void sleep_for(int milliseconds) {
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
}

/// Exits after five minutes, so that a failing test leaves no process behind.
[[noreturn]] void hang() {
    sleep_for(300'000);
    std::_Exit(0);
}

class MockEngine {
public:
    explicit MockEngine(std::map<std::string, std::string> script)
        : script_(std::move(script)), log_(script_["log"], std::ios::app | std::ios::binary) {
        if (script_["fault"] == "mute") hang();
        if (script_["fault"] == "leave") std::_Exit(0);
    }

    void handle(const std::string& line) {
        log_ << line << std::endl;
        const std::vector<std::string_view> words = split_words(line);
        if (words[0] == "quit" && script_["fault"] != "stay") std::_Exit(0);
        if (words[0] == "xboard") is_xboard_ = true;
        is_xboard_ ? handle_xboard(line, words) : handle_uci(line, words);
    }

private:
    int number(const std::string& key) {
        return static_cast<int>(to_integer(script_[key]).value_or(0));
    }

    void handle_uci(const std::string& line, const std::vector<std::string_view>& words) {
        if (line == "uci") {
            say("option name Hash type spin default 1 min 1 max 64\r\n"
                "option name Seed type spin default 0 min 0 max 1000000\n"
                "option name Style type combo default Solid var Solid var Very wild\n"
                "option name Weights type string default <empty>\n"
                "option name Debug Log File type string default <empty>\n"
                "option name VariantPath type string default <empty>\n"
                "option name UCI_Chess960 type check default false\n"
                "option name CheckForfeitsGate type check default false\n"
                "option name UCI_Variant type combo default chess var chess var musketeer "
                "var chess2\nuciok");
        } else if (line == "isready") {
            say("readyok");
        } else if (line == "ucinewgame") {
            if (script_["fault"] == "one-game" && moves_ > 0) std::_Exit(0);
        } else if (words[0] == "setoption") {
            if (words[2] == "Seed") random_ = Random(*to_integer(words[4]));
            if (words[2] == "VariantPath") catalog_ = load_variant_file(words[4]);
            if (words[2] == "UCI_Variant") variant_ = *catalog_.find(words[4]);
            if (words[2] == "UCI_Chess960") variant_.chess960 = true;
            if (words[2] == "CheckForfeitsGate") variant_.check_forfeits_gate = true;
        } else if (words[0] == "position") {
            const std::size_t moves = line.find(" moves ");
            set_board(words[1] == "fen" ? line.substr(0, moves).substr(13) : "");
            if (moves != std::string::npos) game_.play(line.substr(moves + 7));
        } else if (words[0] == "go") {
            const std::string move = think();
            say(fmt::format("info depth 3 score cp {} pv {}", number("score"), move));
            if (!script_["say"].empty()) say(script_["say"]);
            say("bestmove " + move);
        }
    }

    void handle_xboard(const std::string& line, const std::vector<std::string_view>& words) {
        if (words[0] == "protover") {
            if (number("load") > 0) say("feature done=0");
            sleep_for(number("load"));
            if (number("bare") == 0)
                say("feature ping=1 variants=\"normal,fischerandom,musketeer\"");
            say("feature option=\"Style -combo *Solid /// Very wild\" option=\"Clear -button\"");
            say(fmt::format("feature setboard={} usermove=1 memory=1 san={} novelty=1 done=1",
                            1 - number("edit"), number("san")));
        } else if (words[0] == "ping") {
            say("pong" + line.substr(4));
        } else if (line == "new" || words[0] == "setboard") {
            set_board(line == "new" ? "" : line.substr(9));
        } else if (words[0] == "variant") {
            variant_ = *builtin_variant(words[1]);
        } else if (words[0] == "option") {
            if (script_["fault"] == "no-options") say("Error (not now): " + line);
        } else if (words[0] == "usermove") {
            if (script_["fault"] == "refuse") say("Illegal move: " + line);
            if (script_["fault"] == "no-letters" && words[1].starts_with("O-O")) {
                return say("Error (unknown command): " + line);
            }
            game_.play(game_.parse_san(words[1]));
        } else if (line == "go") {
            if (script_["fault"] == "resign") return say("resign");
            const std::string move = think();
            say(fmt::format("3 {} 0 10 {}", number("score"), move));
            if (!script_["say"].empty()) say(script_["say"]);
            say("move " + move);
        }
    }

    void set_board(const std::string& fen) {
        const auto rules = std::make_shared<const Variant>(variant_);
        game_ = fen.empty() ? Game(rules) : Game(rules, fen);
    }

    std::string think() {
        const bool is_faulty = moves_++ >= number("after") && !std::ifstream(script_["unless"]);
        const std::string fault = is_faulty ? script_["fault"] : "";
        if (fault == "exit") std::_Exit(3);
        if (fault == "signal") crash();
        if (fault == "illegal") return "a1}{a1";
        if (fault == "none") return "(none)";
        if (fault == "sealed") return game_.phase() == Phase::army ? "army?" : "bid?";
        if (fault == "close") close_output();
        if (fault == "fork") {
            // Both it and its child ignore the end of their input.
            std::ofstream(script_["pids"])
                << fmt::format("{} {}", own_process_id(), start_own_child("fault=mute"));
        }
        if (fault == "hang" || fault == "close" || fault == "fork") hang();
        while (fault == "flood") say("info string " + std::string(4000, 'x'));
        while (fault == "endless-line") std::cout << std::string(4000, 'x');
        for (; fault == "chatter"; sleep_for(5)) say("info nodes 1");

        sleep_for(number("delay"));
        const Action action = random_.pick(game_.legal_actions());
        if (!is_xboard_) return game_.token(action);
        std::string san = game_.san(action);
        game_.play(action);
        return san;
    }

    std::map<std::string, std::string> script_;
    std::ofstream log_;
    bool is_xboard_ = false;
    VariantCatalog catalog_;
    Variant variant_ = *builtin_variant("chess");
    Game game_{builtin_variant("chess")};
    Random random_{1};
    int moves_ = 0;
};

}  // namespace
}  // namespace riposte::test

int main(int argc, char** argv) try {
    riposte::os::prepare_standard_streams();
    std::map<std::string, std::string> script;
    for (const std::string& argument : std::vector<std::string>(argv + 1, argv + argc)) {
        if (argument.find('=') == std::string::npos) std::cerr << "[" + argument + "]\n";
        script[argument.substr(0, argument.find('='))] = argument.substr(argument.find('=') + 1);
    }
    riposte::test::MockEngine engine(script);
    for (std::string line; std::getline(std::cin, line);) engine.handle(line);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
