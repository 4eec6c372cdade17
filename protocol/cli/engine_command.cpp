#include <iostream>

#include "movegen/support/text.hpp"
#include "protocol/cli/commands.hpp"
#include "protocol/uci/uci.hpp"

namespace riposte::cli {
namespace {

std::unique_ptr<FrontEnd> front_end_for(std::string_view /*first_command*/, Engine& engine,
                                        Console& console) {
    return std::make_unique<uci::Session>(engine, console);
}

}  // namespace

int run_engine(Arguments /*arguments*/) {
    std::ios::sync_with_stdio(false);
    Console console(std::cout);
    Engine engine;
    std::unique_ptr<FrontEnd> front_end;
    while (const std::optional<std::string> line = read_command(std::cin)) {
        if (trim(*line).empty()) continue;
        if (!front_end) front_end = front_end_for(trim(*line), engine, console);
        if (!front_end->handle(*line)) return exit_done;
    }
    if (front_end) front_end->finish();
    return exit_done;
}

}  // namespace riposte::cli
