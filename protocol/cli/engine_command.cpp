#include <iostream>

#include "movegen/support/text.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/uci/uci.hpp"
#include "protocol/xboard/xboard.hpp"

namespace riposte::cli {
namespace {

std::unique_ptr<FrontEnd> front_end_for(std::string_view first_command, Engine& engine,
                                        Console& console) {
    if (first_command == "xboard" || first_command.starts_with("protover")) {
        return std::make_unique<xboard::Session>(engine, console);
    }
    return std::make_unique<uci::Session>(engine, console);
}

}  // namespace

int run_engine(Arguments arguments) {
    Flags flags("", "Speaks UCI or the XBoard protocol.", "--variant-path variants.ini");
    add_variant_path_flag(flags);
    if (!flags.parse(arguments)) return exit_done;

    std::ios::sync_with_stdio(false);
    // Reading would otherwise flush the output while another thread writes to it.
    std::cin.tie(nullptr);
    Console console(std::cout);
    Engine engine;
    engine.set_option("VariantPath", flags.text("variant-path"));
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
