// Fuzz targets for whole UCI and XBoard sessions, with one command on each line.
#include <algorithm>
#include <sstream>
#include <thread>

#include "movegen/support/text.hpp"
#include "protocol/uci/uci.hpp"
#include "protocol/xboard/xboard.hpp"
#include "tests/fuzz/targets.hpp"

namespace riposte::fuzz {
namespace {

/// These commands can use any amount of time or memory, or read any file, by design.
bool is_too_expensive(std::string_view line) {
    const std::string lower = lowercase(line);
    constexpr std::array words = {"perft",   "bench", "hash",     "memory",
                                  "threads", "cores", "evalfile", "variantpath"};
    return std::any_of(words.begin(), words.end(),
                       [&](const char* word) { return lower.find(word) != std::string::npos; });
}

/// Returns all the output of a new engine. An empty line pauses, so that a search can report.
template <class Session>
std::string run_session(std::string_view bytes) {
    std::istringstream input{std::string(bytes)};
    std::ostringstream output;
    Console console(output);
    Engine engine;
    engine.set_option("Hash", "1");
    engine.set_option("Seed", "1");
    {
        Session session(engine, console);
        int pauses_left = 8;
        while (const auto line = read_command(input)) {
            if (line->empty() && pauses_left-- > 0) std::this_thread::sleep_for(Milliseconds(3));
            if (!is_too_expensive(*line) && !session.handle(*line)) break;
        }
    }
    return output.str();
}

}  // namespace

void uci_session(std::string_view bytes) {
    const std::string output = run_session<uci::Session>(bytes);
    const auto is_binary = [](char c) { return c != '\n' && (c < ' ' || c > '~'); };
    require(std::none_of(output.begin(), output.end(), is_binary), "the answers are plain text");
}

void xboard_session(std::string_view bytes) { run_session<xboard::Session>(bytes); }

}  // namespace riposte::fuzz
